//! llup must see the same matches as FileCheck does.

use llup_rewrite::repair::{Recording, Run};
use llup_tests::sandbox;

const KINDS: &[&str] =
    &["", "", "", "", "-NEXT", "-SAME", "-NOT", "-DAG", "-DAG", "-COUNT-2", "-LABEL"];
const TEXTS: &[&str] = &[
    "a",
    "a",
    "b",
    "B",
    " ",
    "1",
    "{{.*}}",
    "{{a|ab}}",
    "{{[^a]+}}",
    "{{^}}",
    "{{ *$}}",
    r"{{[\d]|\d}}",
    "{{[[:space:]]}}",
];
const VARIABLES: &[&str] =
    &["[[X:a|ab|.]]", "[[X:.*]]", "[[X]]", "[[#N]]", "[[#N+1]]", "[[#%x,N-1]]"];
const OPTIONS: &[&str] = &[
    "",
    "",
    "--match-full-lines",
    "--strict-whitespace",
    "--ignore-case",
    "--implicit-check-not=d",
];
const WORDS: &[&str] = &["a", "a", "ab", "b", "B", "d", "1", "2", " ", "\t ", "\n", "\n", "\r\n"];

#[test]
#[ignore = "needs LLVM"]
fn random_directives_pass_for_both_or_neither() {
    let (sandbox, mut random) = (sandbox!(), fastrand::Rng::with_seed(12));
    let mut pick = |from: &[&'static str], most: usize| -> String {
        (0..random.usize(1..=most)).map(|_| from[random.usize(..from.len())]).collect()
    };
    let mut passed = 0;
    for _ in 0..400 {
        let mut test = format!("CHECK: a{}\n", pick(&["", "", "[[X:.?]]"], 1));
        for _ in 0..2 {
            let kind = pick(KINDS, 1);
            let variable = if kind == "-LABEL" {
                String::new()
            } else {
                pick(&[VARIABLES, &[""; 8]].concat(), 1)
            };
            test += &format!(
                "CHECK{kind}: {}{variable}{}\n",
                pick(TEXTS, 1),
                pick(&["a", "b", "{{.?}}"], 1)
            );
        }
        let input = format!("a\n{}{}", pick(WORDS, 40), pick(WORDS, 40));
        let arguments = format!("-DX=b -D#N=1 {}", pick(OPTIONS, 1));
        sandbox.write("test", &test).write("input", &input);
        let real =
            sandbox.shell(&format!("/usr/lib/llvm-22/bin/FileCheck test {arguments} < input"));
        let run = Run {
            line: 1,
            arguments: arguments.split_whitespace().map(str::to_owned).collect(),
            input: input.clone(),
        };
        let has_matches = !Recording::new(test.clone(), vec![run]).runs[0].1.is_empty();
        assert_eq!(
            has_matches,
            real.code == Some(0),
            "{arguments}\n{test}{input:?}\n{}",
            real.stderr
        );
        passed += usize::from(has_matches);
    }
    assert!(passed > 50, "only {passed} passed, which shows too little");
}
