use crate::prelude::*;
use crate::tokens::decoded;

/// The arrays that the linker joins.
pub(super) const APPENDED: &[&str] =
    &["llvm.global_ctors", "llvm.global_dtors", "llvm.used", "llvm.compiler.used"];

documented! {
    /// Brings the words before a variable, an alias or a function up to date, and into order.
    ///
    /// | Old | New |
    /// |---|---|
    /// | `linker_private`, `linker_private_weak` | `private` |
    /// | `linker_private_weak_def_auto`, `linkonce_odr_auto_hide` | `linkonce_odr unnamed_addr` |
    /// | `dllimport` as a variable's linkage | `external dllimport` |
    /// | `common` on a constant, or with a value other than zero | `weak` |
    /// | any other linkage on `llvm.used` or a list of constructors | `appending` |
    /// | a visibility on a local symbol, or one that its DLL storage rules out | nothing |
    ///
    /// ```llvm
    /// @table = linker_private hidden addrspace(1) unnamed_addr constant i8 1
    /// @count = common global i32 7
    /// @total = hidden alias weak i32* @count
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// @table = private unnamed_addr addrspace(1) constant i8 1
    /// @count = weak global i32 7
    /// @total = weak hidden alias i32, ptr @count
    /// ```
    ID = "linkage"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .since(Release::new(3, 6))
        .on(&[GLOBAL_VARIABLE, ALIAS, FUNCTION], respell)
}

/// A word before a global's type, with its parentheses.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Word {
    kind: SyntaxKind,
    /// Where it stands, unless it is new.
    written: Option<TextRange>,
}

impl Word {
    fn of(kind: SyntaxKind) -> Word {
        Word { kind, written: None }
    }

    /// Where LLVM expects it among the others.
    fn rank(self) -> Option<u8> {
        Some(match self.kind {
            kind if kind.is_linkage() => 0,
            DSO_LOCAL_KW | DSO_PREEMPTABLE_KW => 1,
            kind if kind.is_visibility() => 2,
            DLLIMPORT_KW | DLLEXPORT_KW => 3,
            THREAD_LOCAL_KW => 4,
            UNNAMED_ADDR_KW | LOCAL_UNNAMED_ADDR_KW => 5,
            ADDRESS_SPACE => 6,
            EXTERNALLY_INITIALIZED_KW => 7,
            GLOBAL_KW | CONSTANT_KW | ALIAS_KW | IFUNC_KW => 8,
            _ => return None,
        })
    }
}

fn respell<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let (range, old) = written_words(node)?;
    let mut new = old.clone();
    rename(&mut new);
    // A test that is invalid on purpose keeps its error.
    if !cx.is_in(Regions::INVALID) {
        settle(ast::Global::cast(node)?, &mut new);
    }
    new.sort_by_key(|word| word.rank());
    new.dedup_by_key(|word| word.kind);
    // On a function it follows the parameters.
    if let Some(params) = node.child(PARAM_LIST)
        && new.pop_if(|last| last.kind == UNNAMED_ADDR_KW).is_some()
        && !node
            .tokens()
            .any(|token| token.kind() == UNNAMED_ADDR_KW && token.range().start() > range.end())
    {
        cx.insert_after(params, " unnamed_addr");
    }
    if new.is_empty() {
        cx.erase(range);
    } else if new != old {
        let text =
            |word: &Word| word.written.map_or(text!("{}", word.kind.text()), |it| text!("{}", it));
        cx.replace(range, Text::join(new.iter().map(text), " "));
    }
    Some(())
}

/// The words up to the type or the convention, unless there are none or a pattern's hole is among them.
fn written_words(global: Node<'_>) -> Option<(TextRange, Vec<Word>)> {
    let (mut range, mut words) = (None::<TextRange>, Vec::<Word>::new());
    let mut word_start = global.range().start();
    for element in global.elements() {
        let (kind, here) = match element {
            llup_syntax::NodeOrToken::Node(node) => (node.kind(), node.range()),
            llup_syntax::NodeOrToken::Token(token) => (token.kind(), token.range()),
        };
        let word = Word { kind, written: Some(here) };
        match kind {
            _ if word.rank().is_some() => {
                word_start = here.start();
                words.push(word);
            }
            // The end of `thread_local(initialexec)`.
            R_PAREN => words.last_mut()?.written = Some(here.cover_offset(word_start)),
            HOLE if here.start() > global.range().start() => return None,
            ATTACHMENT => continue,
            _ if element.as_node().is_some() => break,
            _ => continue,
        }
        range = Some(range.map_or(here, |range| range.cover(here)));
    }
    Some((range?, words))
}

fn rename(words: &mut Vec<Word>) {
    let Some(linkage) = words.iter_mut().find(|word| word.kind.is_linkage()) else { return };
    match linkage.kind {
        LINKER_PRIVATE_KW | LINKER_PRIVATE_WEAK_KW => *linkage = Word::of(PRIVATE_KW),
        LINKER_PRIVATE_WEAK_DEF_AUTO_KW | LINKONCE_ODR_AUTO_HIDE_KW => {
            *linkage = Word::of(LINKONCE_ODR_KW);
            words.push(Word::of(UNNAMED_ADDR_KW));
        }
        _ => {}
    }
}

/// Mends the combinations that LLVM has come to reject.
fn settle(global: ast::Global<'_>, words: &mut Vec<Word>) {
    let has = |kind: SyntaxKind| words.iter().any(|word| word.kind == kind);
    let (is_imported, is_exported) = (has(DLLIMPORT_KW), has(DLLEXPORT_KW));
    let linkage = words.iter().map(|word| word.kind).find(|kind| kind.is_linkage());
    let is_appended = || {
        let name = global.name().map(|name| Name::parse(name.text()));
        name.as_ref().and_then(Name::as_str).is_some_and(|name| APPENDED.contains(&name))
    };
    let needed = match (global.kind(), linkage, global.value_child()) {
        (GLOBAL_VARIABLE, None, None) if is_imported => Some(EXTERNAL_KW),
        (GLOBAL_VARIABLE, Some(COMMON_KW), Some(value)) if has(CONSTANT_KW) || !is_zero(value) => {
            Some(WEAK_KW)
        }
        (GLOBAL_VARIABLE, _, Some(_)) if is_appended() => Some(APPENDING_KW),
        _ => linkage,
    };
    let is_local = matches!(needed, Some(PRIVATE_KW | INTERNAL_KW));
    words.retain(|word| match word.kind {
        HIDDEN_KW => !is_local && !is_imported && !is_exported,
        PROTECTED_KW => !is_local && !is_imported,
        DLLIMPORT_KW | DLLEXPORT_KW => !is_local,
        kind => !kind.is_linkage() || needed == linkage,
    });
    words.extend(needed.filter(|_| needed != linkage).map(Word::of));
}

/// Whether no part of a constant is known to be other than zero.
fn is_zero(constant: Node<'_>) -> bool {
    let is_zero_part = |part: Node<'_>| match (part.kind(), part.first_token().map(Token::kind)) {
        (GLOBAL_REF, _) | (LITERAL, Some(TRUE_KW | UNDEF_KW | POISON_KW)) => false,
        (LITERAL, Some(INTEGER)) => part.text().bytes().all(|byte| b"0-usx".contains(&byte)),
        (LITERAL, Some(FLOAT)) => match part.text().strip_prefix("0x") {
            Some(bits) => bits.bytes().all(|byte| b"0HKLMR".contains(&byte)),
            None => part.text().parse().map(f64::to_bits) == Ok(0),
        },
        (LITERAL, Some(C_KW)) => {
            part.token(STRING).is_none_or(|bytes| decoded(bytes).bytes().all(|byte| byte == 0))
        }
        _ => true,
    };
    constant.descendants().all(is_zero_part)
}
