## Errors in a program. A second line is advice, shown where there is no word to suggest.

turtle-did-you-mean = nemá to být „{ $word }“?
turtle-unknown-command =
    neznámý příkaz „{ $word }“
    vlastní příkaz vytvoříte zápisem „příkaz jméno … konec“
turtle-unknown-value = „{ $word }“ není číslo, parametr ani barva
turtle-unknown-parameter =
    parametr „{ $word }“ tu neexistuje
    parametry se píšou za jméno příkazu, například „příkaz čtverec :strana“
turtle-bad-number =
    „{ $word }“ nelze přečíst jako číslo
    čísla pište jako 1500 nebo 1.5 a oddělujte je mezerou
turtle-ambiguous-number =
    čárka v „{ $word }“ může oddělovat desetinná místa i tisíce
    napište { $decimal }, nebo { $whole }
turtle-colon-division =
    dvojtečka tu neznamená dělení
    dělí se lomítkem, například „360 / 5“
turtle-unit =
    „{ $word }“ se za číslo nepíše
    vynechte to; stačí samotné číslo
turtle-stray-comma =
    čárka sem nepatří
    příkazy a hodnoty odděluje jen mezera nebo nový řádek
turtle-foreign-comment =
    „{ $word }“ tu nezačíná poznámku
    poznámku začněte středníkem „;“
turtle-expected-command = tady má být příkaz, ne „{ $word }“
turtle-loose-minus =
    tímto minusem začíná nová hodnota, kterou žádný příkaz nečeká
    chcete-li odčítat, napište mezeru i za minus
turtle-missing-value = za „{ $word }“ chybí hodnota
turtle-missing-arguments =
    příkaz „{ $word }“ potřebuje { $count ->
        [one] jednu hodnotu
        [few] { $count } hodnoty
       *[other] { $count } hodnot
    }
turtle-chained-comparison =
    porovnání nelze řetězit
    vložte jedno „když“ do druhého
turtle-bad-mixture =
    míchaná barva jsou tři čísla v hranatých závorkách
    udávají červenou, zelenou a modrou od 0 do 255, například „barva [255 128 0]“
turtle-missing-end =
    blok „{ $word }“ není uzavřený
    za jeho poslední příkaz napište „konec“
turtle-unclosed = závorka „{ $word }“ není uzavřená
turtle-unopened = závorka „{ $word }“ nic neuzavírá
turtle-stray-else =
    „{ $word }“ nepatří k žádné podmínce
    pište „když … jinak … konec“ nebo „když … [ … ] jinak [ … ]“
turtle-missing-name = za „{ $word }“ chybí jméno nového příkazu
turtle-name-taken =
    jméno „{ $word }“ už je obsazené
    zvolte jiné; na velikosti písmen a diakritice nezáleží
turtle-too-many-parameters = příkaz může mít nejvýše { $limit } parametrů
turtle-defined-after-end =
    příkaz „{ $word }“ je definovaný až za koncem programu
    někde je jeden „konec“ navíc
turtle-too-long = program je delší než limit { $limit }
turtle-division-by-zero = dělení nulou
turtle-overflow = výsledek je příliš velké číslo
turtle-empty-random = „{ $word }“ potřebuje číslo, které je aspoň 1
turtle-counter-outside-loop = „{ $word }“ má hodnotu jen během opakování
turtle-bad-pen-width = tloušťka pera musí být od 0 do { $limit }
turtle-too-far = želva by překročila limit { $limit } kroků od domova
turtle-too-deep =
    vnoření příkazů překročilo limit { $limit } úrovní
    příkaz, který volá sám sebe, potřebuje podmínku „když“, která ho zastaví
turtle-too-many-steps =
    program se zastavil na limitu { $limit } kroků
    opakujte méněkrát nebo ukončete rekurzi dříve
turtle-too-many-segments =
    kresba dosáhla limitu { $limit } čar
    opakujte méněkrát nebo ukončete rekurzi dříve

## Warnings, files and the ring.

turtle-early-end = „{ $word }“ na řádku { $line } ukončuje program, takže se příkazy za ním neprovedou
turtle-uncalled =
    příkaz „{ $word }“ je definovaný, ale nikde se nepoužívá
    aby se provedl, napište za jeho „konec“ ještě „{ $word }“ a hodnoty parametrů
turtle-warning = varování
turtle-called-here = voláno odsud
turtle-nothing-drawn = Program nic nekreslí.
turtle-no-program = subor.txt tu není; zadejte soubor s programem nebo zkuste --example tree
turtle-unknown-format = { $file } nelze uložit: název obrázku musí končit na .svg nebo .png
turtle-too-much-ink = tolik tlustých čar by se kreslilo příliš dlouho; uložte kresbu jako .svg
turtle-ring-summary = Želvy: { $turtles }, křížení: { $crossings }
turtle-ring-needs-output = kruh želv není kde zobrazit; uložte ho pomocí --output kruh.svg
