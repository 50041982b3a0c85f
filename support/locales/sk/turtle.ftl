## Errors in a program. A second line is advice, shown where there is no word to suggest.

turtle-did-you-mean = nemá to byť „{ $word }“?
turtle-unknown-command =
    neznámy príkaz „{ $word }“
    vlastný príkaz vytvoríte zápisom „viem meno … koniec“
turtle-unknown-value = „{ $word }“ nie je číslo, parameter ani farba
turtle-unknown-parameter =
    parameter „{ $word }“ tu neexistuje
    parametre sa píšu za meno príkazu, napríklad „viem štvorec :strana“
turtle-bad-number =
    „{ $word }“ sa nedá prečítať ako číslo
    čísla píšte ako 1500 alebo 1.5 a oddeľujte ich medzerou
turtle-ambiguous-number =
    čiarka v „{ $word }“ môže oddeľovať desatinné miesta aj tisíce
    napíšte { $decimal } alebo { $whole }
turtle-colon-division =
    dvojbodka tu neznamená delenie
    delí sa lomkou, napríklad „360 / 5“
turtle-unit =
    „{ $word }“ sa za číslo nepíše
    vynechajte to; stačí samotné číslo
turtle-stray-comma =
    čiarka sem nepatrí
    príkazy a hodnoty oddeľuje len medzera alebo nový riadok
turtle-foreign-comment =
    „{ $word }“ tu nezačína poznámku
    poznámku začnite bodkočiarkou „;“
turtle-expected-command = tu má byť príkaz, nie „{ $word }“
turtle-loose-minus =
    týmto mínusom sa začína nová hodnota, ktorú žiadny príkaz nečaká
    ak chcete odčítať, napíšte medzeru aj za mínus
turtle-missing-value = za „{ $word }“ chýba hodnota
turtle-missing-arguments =
    príkaz „{ $word }“ potrebuje { $count ->
        [one] jednu hodnotu
        [few] { $count } hodnoty
       *[other] { $count } hodnôt
    }
turtle-chained-comparison =
    porovnania sa nedajú reťaziť
    vložte jedno „ak“ do druhého
turtle-bad-mixture =
    miešaná farba sú tri čísla v hranatých zátvorkách
    udávajú červenú, zelenú a modrú od 0 do 255, napríklad „farba [255 128 0]“
turtle-missing-end =
    blok „{ $word }“ nie je uzavretý
    za jeho posledný príkaz napíšte „koniec“
turtle-unclosed = zátvorka „{ $word }“ nie je uzavretá
turtle-unopened = zátvorka „{ $word }“ nič neuzatvára
turtle-stray-else =
    „{ $word }“ nepatrí k žiadnej podmienke
    píšte „ak … inak … koniec“ alebo „ak … [ … ] inak [ … ]“
turtle-missing-name = za „{ $word }“ chýba meno nového príkazu
turtle-name-taken =
    meno „{ $word }“ je už obsadené
    zvoľte iné; na veľkosti písmen a diakritike nezáleží
turtle-too-many-parameters = príkaz môže mať najviac { $limit } parametrov
turtle-defined-after-end =
    príkaz „{ $word }“ je definovaný až za koncom programu
    niekde je jeden „koniec“ navyše
turtle-too-long = program je dlhší ako limit { $limit }
turtle-division-by-zero = delenie nulou
turtle-overflow = výsledok je príliš veľké číslo
turtle-empty-random = „{ $word }“ potrebuje číslo, ktoré je aspoň 1
turtle-counter-outside-loop = „{ $word }“ má hodnotu len počas opakovania
turtle-bad-pen-width = hrúbka pera musí byť od 0 do { $limit }
turtle-too-far = korytnačka by prekročila limit { $limit } krokov od domova
turtle-too-deep =
    vnorenie príkazov prekročilo limit { $limit } úrovní
    príkaz, ktorý volá sám seba, potrebuje podmienku „ak“, ktorá ho zastaví
turtle-too-many-steps =
    program sa zastavil na limite { $limit } krokov
    opakujte menejkrát alebo ukončite rekurziu skôr
turtle-too-many-segments =
    kresba dosiahla limit { $limit } čiar
    opakujte menejkrát alebo ukončite rekurziu skôr

## Warnings, files and the ring.

turtle-early-end = „{ $word }“ na riadku { $line } ukončuje program, takže sa príkazy za ním nevykonajú
turtle-uncalled =
    príkaz „{ $word }“ je definovaný, ale nikde sa nepoužíva
    aby sa vykonal, napíšte za jeho „koniec“ ešte „{ $word }“ a hodnoty parametrov
turtle-warning = upozornenie
turtle-called-here = volané odtiaľto
turtle-nothing-drawn = Program nič nekreslí.
turtle-no-program = subor.txt tu nie je; zadajte súbor s programom alebo skúste --example tree
turtle-unknown-format = { $file } sa nedá uložiť: názov obrázka sa musí končiť na .svg alebo .png
turtle-too-much-ink = toľko hrubých čiar by sa kreslilo príliš dlho; uložte kresbu ako .svg
turtle-ring-summary = Korytnačky: { $turtles }, kríženia: { $crossings }
turtle-ring-needs-output = kruh korytnačiek nie je kde zobraziť; uložte ho pomocou --output kruh.svg
