//! `hravo completions` and `hravo manpages`

use crate::hravo;
use predicates::str::contains;
use std::{collections::BTreeSet, fs};

fn printed(arguments: &[&str]) -> String {
    String::from_utf8(hravo(arguments).assert().success().stderr("").get_output().stdout.clone())
        .unwrap()
}

/// This command and all below it, as their help lists them.
fn commands(command: &[&str]) -> Vec<String> {
    let help = printed(&[command, &["-h"]].concat());
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let listed = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    let names = listed.filter_map(|line| line.split_whitespace().next());
    let below = names.filter(|&name| name != "help");
    let below = below.flat_map(|name| commands(&[command, &[name]].concat()));
    below.chain([command.join(" ")]).collect()
}

#[test]
fn every_shell_gets_a_script_that_knows_the_flags_of_subcommands() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(printed(&["completions", shell]).contains("generations"), "{shell}");
    }
    hravo(&["completions", "csh"]).assert().code(2).stdout("").stderr(contains("zsh"));
}

#[test]
fn zsh_and_fish_are_told_of_pattern_names_beside_files() {
    let has_line = |shell, parts: &[&str]| {
        let script = printed(&["completions", shell]);
        script.lines().any(|line| parts.iter().all(|part| line.contains(part)))
    };
    assert!(has_line("zsh", &["_alternative", "gosper-gun", "_files"]));
    assert!(has_line("fish", &["run play", "gosper-gun"]));
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_commands_flags_values_patterns_and_files() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("gold mine.rle"), "").unwrap();
    let script = printed(&["completions", "bash"]);
    for (typed, offered) in [
        ("li", "life"),
        ("life run --gen", "--generations"),
        ("life run --edges to", "torus"),
        ("life search --rule Hi", "HighLife"),
        ("life run go", "gosper-gun|gold mine.rle"),
        ("life play --seed 1 go", "gosper-gun|gold mine.rle"),
        ("add --file go", "gold mine.rle"),
        ("maze --output go", "gold mine.rle"),
        ("life run --generations go", "go"),
    ] {
        // Calls the registered function as bash does for a Tab at the end of the line.
        let tab = format!(
            r#"COMP_WORDS=(hravo {typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            [[ $(complete -p hravo) =~ -F\ ([^ ]+) ]]
            "${{BASH_REMATCH[1]}}" hravo "${{COMP_WORDS[-1]}}" "${{COMP_WORDS[-2]}}"
            IFS='|'; echo -n "${{COMPREPLY[*]}}""#
        );
        let mut bash = assert_cmd::Command::new("bash");
        bash.current_dir(&folder).write_stdin(script.clone() + &tab).assert().stdout(offered);
    }
}

#[test]
fn each_command_gets_a_man_page_with_all_its_flags() {
    let folder = tempfile::tempdir().unwrap();
    let pages = folder.path().join("man/man1");
    hravo(&["manpages"]).arg(&pages).assert().success().stdout("");

    let commands = commands(&[]);
    assert!(commands.contains(&"life run".to_owned()));
    assert_eq!(fs::read_dir(&pages).unwrap().count(), commands.len());
    for command in commands {
        let words = Vec::from_iter(command.split_whitespace());
        let name = [&["hravo"], &*words].concat().join("-");
        let page = fs::read_to_string(pages.join(format!("{name}.1"))).unwrap().replace(r"\-", "-");
        let help = printed(&[&*words, &["-h"]].concat());
        let flags = help.split(|sign: char| !sign.is_ascii_lowercase() && sign != '-');
        for flag in BTreeSet::from_iter(flags.filter(|word| word.starts_with("--"))) {
            assert!(page.contains(flag), "{name} lacks {flag}");
        }
        assert_eq!(page.contains(".SH EXAMPLES\n.nf\n"), help.contains("\nExample"), "{name}");
    }
}

#[test]
fn man_pages_need_a_folder() {
    let file = tempfile::NamedTempFile::new().unwrap();
    hravo(&["manpages"]).arg(file.path()).assert().code(2).stderr(contains("cannot make"));
}
