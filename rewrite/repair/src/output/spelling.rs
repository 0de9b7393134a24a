//! What a line of output says, apart from how it is spelled.

use std::borrow::Cow;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::addresses::Address;
use super::words::{bracketed, is_number, stem};
use super::{Language, printing};

/// The flags of instructions that passes infer.
const FLAGS: &str = "disjoint exact inbounds nneg nsw nusw nuw samesign";

/// The attributes that passes infer, or that LLVM gives to intrinsics and library functions.
const ATTRIBUTES: &str = "align allockind allocptr allocsize captures dead_on_return \
    dead_on_unwind dereferenceable dereferenceable_or_null immarg initializes local_unnamed_addr \
    memory mustprogress noalias nocallback nocapture nocreateundeforpoison nofpclass nofree \
    nonnull norecurse nosync noundef nounwind range readnone readonly returned speculatable tail \
    willreturn writable writeonly";

/// The flags of machine operands and instructions that passes infer or carry over from IR.
const MACHINE_FLAGS: &str = "afn arcp contract dead dereferenceable invariant killed ninf nnan \
    nofpexcept nsz reassoc renamable";

/// What stands for a name in a shape.
const NAME: &str = "\0";

#[derive(Default)]
pub(crate) struct Spelling<'t> {
    /// The words, without names and facts.
    pub(crate) shape: Vec<Cow<'t, str>>,
    /// The names of values, blocks, metadata and local labels, which the compiler is free to pick.
    pub(crate) names: Vec<&'t str>,
    /// The flags and attributes that can be inferred, each with its place in the shape.
    pub(crate) facts: Vec<(usize, String)>,
    /// The numbers of attribute groups.
    pub(crate) groups: Vec<&'t str>,
    /// The form of each `getelementptr`, unless it is the newer one. The shape is the same for both.
    pub(crate) addresses: Vec<Option<String>>,
    /// How much of the shape, and how many names, come before a comment.
    pub(crate) code: (usize, usize),
    /// The same for lines that may say the same.
    pub(crate) key: u64,
    /// The same only if their names are alike too.
    pub(crate) close_key: u64,
}

impl<'t> Spelling<'t> {
    /// `words` lack the types and indices of `addresses`.
    pub(crate) fn of(words: &[&'t str], addresses: &[Address], language: Language) -> Spelling<'t> {
        let (code, comment) = words.split_at(comment_start(words, language));
        let mut spelling = Spelling::default();
        spelling.read(code, language);
        spelling
            .shape
            .extend(addresses.iter().filter_map(|it| Some(Cow::Owned(it.offset?.to_string()))));
        spelling.addresses = addresses.iter().map(|it| it.form.clone()).collect();
        spelling.code = (spelling.shape.len(), spelling.names.len());
        spelling.key = FxBuildHasher.hash_one(&spelling.shape);
        let stems: Vec<_> = spelling.names.iter().map(|name| stem(bare(name))).collect();
        spelling.close_key = FxBuildHasher.hash_one((spelling.key, stems));
        spelling.read(comment, language);
        spelling
    }

    /// The instruction, or else the first word.
    pub(crate) fn opcode(&self) -> &str {
        let code = &self.shape[..self.code.0];
        let is_assignment = code.first().is_some_and(|it| it == NAME || it.starts_with('$'));
        let equals = code.iter().position(|word| word == "=").filter(|_| is_assignment);
        code.get(equals.map_or(0, |at| at + 1)).map_or("", |word| word)
    }

    /// From 0 for lines with nothing in common to 1 for lines with the same words.
    pub(crate) fn likeness(&self, other: &Spelling) -> f32 {
        let (ours, mut theirs) = (self.telling_words(), other.telling_words());
        let total = ours.len() + theirs.len();
        let mut take = |word: &&&str| {
            theirs.iter().position(|it| it == *word).map(|at| theirs.swap_remove(at)).is_some()
        };
        let shared = ours.iter().filter(&mut take).count();
        let (ours, theirs) = (self.opcode(), other.opcode());
        let common = ours.bytes().zip(theirs.bytes()).take_while(|(a, b)| a == b).count();
        let opcodes = common as f32 / ours.len().max(theirs.len()).max(1) as f32;
        let forms = f32::from(self.shape.len() == other.shape.len());
        0.5 * (2 * shared) as f32 / total.max(1) as f32 + 0.4 * opcodes + 0.1 * forms
    }

    fn telling_words(&self) -> Vec<&str> {
        const MAX_WORDS: usize = 64;
        let is_telling = |word: &&str| word.bytes().any(|byte| byte.is_ascii_alphanumeric());
        let shape = self.shape.iter().map(|word| &**word).filter(is_telling);
        shape.chain(self.names.iter().map(|name| stem(name))).take(MAX_WORDS).collect()
    }

    fn read(&mut self, words: &[&'t str], language: Language) {
        let is_label = matches!(words, [_, ":"]);
        let has_flags = language != Language::Other || words.contains(&"=");
        let is_in = |list: &str, word: &str| list.split(' ').any(|it| it == word);
        let normal = printing::normalize(words, language);
        let texts: Vec<&str> = normal.iter().map(|word| &**word).collect();
        let mut index = 0;
        while let Some(word) = normal.get(index) {
            let is_fact = word.starts_with(|c: char| c.is_ascii_lowercase())
                && !is_label
                && (has_flags && is_in(FLAGS, word)
                    || language == Language::Ir && is_in(ATTRIBUTES, word)
                    || language == Language::Mir && is_in(MACHINE_FLAGS, word));
            let mut end = index + 1;
            match *word {
                _ if is_fact && texts.get(end) != Some(&":") => {
                    if word == "align" {
                        end = texts.len().min(end + 1);
                        self.shape.pop_if(|last| {
                            last == "," && texts.get(end).is_none_or(|it| *it == ",")
                        });
                    } else if language == Language::Ir
                        && !is_in(FLAGS, word)
                        && texts.get(end) == Some(&"(")
                    {
                        end += bracketed(&texts[end..]).unwrap_or(0);
                    }
                    self.facts.push((self.shape.len(), texts[index..end].concat()));
                }
                Cow::Borrowed(word) if language == Language::Ir && is_numbered(word, '#') => {
                    self.groups.push(word);
                }
                Cow::Borrowed(word)
                    if is_name(word, language)
                        || is_label && index == 0 && language == Language::Ir =>
                {
                    self.names.push(word);
                    self.shape.push(NAME.into());
                }
                _ => self.shape.push(word.clone()),
            }
            index = end;
        }
    }
}

/// A name as both its definition and its uses have it: `%loop` is `loop:`, and `%bb.1` is `bb.1.loop:`.
pub(crate) fn bare(name: &str) -> &str {
    let name = name.trim_start_matches('%');
    match name.strip_prefix("bb.") {
        Some(rest) => {
            &name[..3 + rest.find('.').filter(|&at| is_number(&rest[..at])).unwrap_or(rest.len())]
        }
        None => name,
    }
}

pub(crate) fn is_numbered(word: &str, sigil: char) -> bool {
    word.strip_prefix(sigil).is_some_and(is_number)
}

/// Whether this is a label of assembly that the compiler made up and numbered.
pub(crate) fn is_local_label(word: &str) -> bool {
    let starts =
        [".L", "L..", "LBB", "LCPI", "LJTI", "Ltmp", "Lloh", "Lfunc_", "$BB", "$tmp", "$L__", "BB"];
    word.ends_with(|c: char| c.is_ascii_digit()) && starts.iter().any(|it| word.starts_with(it))
}

fn is_name(word: &str, language: Language) -> bool {
    match language {
        Language::Ir => word.starts_with('%') && word.len() > 1 || is_numbered(word, '!'),
        Language::Mir => {
            is_numbered(word, '%')
                || is_numbered(word, '!')
                || ["%bb.", "bb.", "%ir.", "%ir-block."].iter().any(|it| word.starts_with(it))
        }
        Language::Yaml => false,
        Language::Other => is_local_label(word) || word.starts_with("%bb."),
    }
}

fn comment_start(words: &[&str], language: Language) -> usize {
    let is_mark = |(index, &word): (usize, &&str)| match language {
        Language::Ir | Language::Mir => word == ";",
        Language::Yaml => false,
        // x86 decodes shuffles and constants, for more instructions with each release.
        Language::Other => {
            let is_vector = |it: &&str| it.get(1..3) == Some("mm") || it.starts_with("mem");
            word.bytes().all(|byte| byte == b'#') && words.get(index + 1).is_some_and(is_vector)
        }
    };
    words.iter().enumerate().skip(1).position(is_mark).map_or(words.len(), |at| at + 1)
}
