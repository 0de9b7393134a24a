use llup_ir::{MetadataNode, MetadataOperand};
use rustc_hash::FxHashSet;

use super::debug_info::outside_graph;
use super::debug_intrinsics::Intrinsic;
use super::newer_hints::METADATA_DROPPED;
use super::nodes::{self, Class, class};
use crate::prelude::*;

/// Fields, each with the release that brought it.
fn later_fields(class: Class) -> &'static [(&'static str, u8)] {
    match class {
        Class::DILocation => &[("atomGroup", 21), ("atomRank", 21)],
        Class::DISubprogram => &[("keyInstructions", 21)],
        Class::DILabel => &[("column", 21), ("isArtificial", 21), ("coroSuspendIdx", 21)],
        Class::DIBasicType => &[
            ("num_extra_inhabitants", 20),
            ("dataSize", 22),
            ("scope", 23),
            ("file", 23),
            ("line", 23),
        ],
        Class::DIFixedPointType => &[
            ("kind", FIXED_POINT),
            ("factor", FIXED_POINT),
            ("numerator", FIXED_POINT),
            ("denominator", FIXED_POINT),
            ("scope", 23),
            ("file", 23),
            ("line", 23),
        ],
        Class::DICompositeType => &[
            ("num_extra_inhabitants", 20),
            ("specification", 20),
            ("enumKind", 21),
            ("bitStride", 21),
        ],
        Class::DIDerivedType => &[
            ("ptrAuthKey", 19),
            ("ptrAuthIsAddressDiscriminated", 19),
            ("ptrAuthExtraDiscriminator", 19),
            ("ptrAuthIsaPointer", 19),
            ("ptrAuthAuthenticatesNullValues", 19),
        ],
        Class::DICompileUnit => &[("sourceLanguageVersion", LANGUAGE_NAMES), ("dialect", 23)],
        _ => &[],
    }
}

const FIXED_POINT: u8 = 21;
const COMPUTED_SIZES: u8 = 21;
const LANGUAGE_NAMES: u8 = 22;

/// Constants, each with the release that brought it, and the nearest older one or the number that DWARF gives it.
/// With neither, it goes.
const CONSTANTS: &[(&str, u8, Option<&str>)] = &[
    ("DIFlagNameIsSimplified", 22, None),
    ("DW_CC_LLVM_M68kRTD", 18, None),
    ("DW_CC_LLVM_PreserveNone", 19, None),
    ("DW_CC_LLVM_RISCVVLSCall", 21, None),
    ("DW_CC_LLVM_RISCVVectorCall", 19, None),
    ("DW_CC_LLVM_SwiftTail", 19, Some("DW_CC_LLVM_Swift")),
    ("DW_LANG_Ada2005", 16, Some("DW_LANG_Ada95")),
    ("DW_LANG_Ada2012", 16, Some("DW_LANG_Ada95")),
    ("DW_LANG_Assembly", 19, Some("DW_LANG_Mips_Assembler")),
    ("DW_LANG_C17", 16, Some("DW_LANG_C11")),
    ("DW_LANG_CPP_for_OpenCL", 19, Some("DW_LANG_C_plus_plus_14")),
    ("DW_LANG_C_plus_plus_17", 16, Some("DW_LANG_C_plus_plus_14")),
    ("DW_LANG_C_plus_plus_20", 16, Some("DW_LANG_C_plus_plus_14")),
    ("DW_LANG_C_sharp", 19, Some("50")),
    ("DW_LANG_Crystal", 16, Some("40")),
    ("DW_LANG_Fortran18", 16, Some("DW_LANG_Fortran08")),
    ("DW_LANG_GLSL", 19, Some("52")),
    ("DW_LANG_GLSL_ES", 19, Some("53")),
    ("DW_LANG_HIP", 19, Some("DW_LANG_C_plus_plus_14")),
    ("DW_LANG_HLSL", 19, Some("54")),
    ("DW_LANG_Hylo", 19, Some("66")),
    ("DW_LANG_Kotlin", 16, Some("38")),
    ("DW_LANG_Metal", 20, Some("DW_LANG_C_plus_plus_14")),
    ("DW_LANG_Mojo", 17, Some("51")),
    ("DW_LANG_Move", 19, Some("65")),
    ("DW_LANG_OpenCL_CPP", 19, Some("DW_LANG_C_plus_plus_14")),
    ("DW_LANG_Ruby", 19, Some("64")),
    ("DW_LANG_SYCL", 19, Some("DW_LANG_C_plus_plus_14")),
    ("DW_LANG_Zig", 16, Some("39")),
    ("DW_TAG_LLVM_ptrauth_type", 19, Some("DW_TAG_typedef")),
    // The kind of a name table.
    ("Apple", 17, None),
];

/// Tags that LLVM has always read, and took on a class of node only from a release on.
const TAGS: &[(Class, &str, u8, &str)] = &[
    (Class::DIDerivedType, "DW_TAG_variable", 18, "DW_TAG_member"),
    (Class::DIDerivedType, "DW_TAG_template_alias", 19, "DW_TAG_typedef"),
    (Class::DICompositeType, "DW_TAG_variant", 21, "DW_TAG_structure_type"),
];

/// The fields that take those constants.
const CONSTANT_FIELDS: [&str; 6] =
    ["cc", "flags", "language", "nameTableKind", "runtimeLang", "tag"];

/// The `DW_LNAME_*` whose `DW_LANG_*` has another ending.
const LANGUAGES: &[(&str, &str)] = &[
    ("Ada", "Ada95"),
    ("C", "C11"),
    ("C_plus_plus", "C_plus_plus_14"),
    ("Cobol", "Cobol85"),
    ("Fortran", "Fortran95"),
    ("OpenCL_C", "OpenCL"),
    ("Pascal", "Pascal83"),
];

/// Operators of expressions, each with the release that brought it.
const OPERATORS: &[(&str, u8)] =
    &[("DW_OP_LLVM_extract_bits_sext", 19), ("DW_OP_LLVM_extract_bits_zext", 19)];

documented! {
    /// Takes out of debug info what an older target cannot read.
    ///
    /// Fields and flags that came later go, and so do sizes and offsets that are computed. A language, a tag or a calling
    /// convention becomes the nearest that the target knows, and a fixed-point type a basic one. A variable has no value
    /// where its expression needs a later operator. There is one note for each kind of loss, at its first place.
    ///
    /// ```llvm
    /// !7 = !DILocation(line: 3, column: 9, scope: !4, atomGroup: 1, atomRank: 2)
    /// ```
    ///
    /// with `--to 20` becomes
    ///
    /// ```llvm
    /// !7 = !DILocation(line: 3, column: 9, scope: !4)
    /// ```
    ID = "newer-debug-info"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL)
        .before(Release::NEWEST)
        .reports([&METADATA_DROPPED])
        .on_module(take_back)
}

fn take_back(cx: &mut Context<'_>) -> Option<()> {
    let module = Some(cx.module()).filter(|module| module.may_have_debug_info())?;
    let target = cx.target().major_number();
    let mut noted = FxHashSet::default();
    for node in module.metadata_nodes() {
        for lost in losses(node, target).filter(|&lost| noted.insert((node.class(), lost))) {
            cx.report(
                &METADATA_DROPPED,
                node,
                format!("LLVM {target} does not read this node's `{lost}`"),
            );
        }
    }
    // Only locations, of all that is written inside functions, have later fields.
    let may_be_inline = || {
        !cx.is_in(Regions::WHOLE)
            || (target < 21 && module.may_mention("atomGroup"))
            || (target < 22 && outside_graph(module).next().is_some())
    };
    if !noted.is_empty() || module.may_have_work(may_be_inline) {
        cx.on(&[METADATA_NODE], |node, cx| {
            let node = ast::MetadataNode::cast(node)?;
            cx.fix(node, |cx| mend(node, cx)).ok()
        });
    }
    if OPERATORS.iter().any(|&(word, since)| target < since && module.may_mention(word)) {
        cx.on(&[DEBUG_RECORD, CALL], drop_value);
    }
    Some(())
}

/// The fields and constants of a node that a target lacks.
fn losses(node: MetadataNode<'_>, target: u8) -> impl Iterator<Item = &str> {
    let later = later_fields(node.class());
    // All constants are older than this, so the default target reads the fields of few nodes.
    let has_later = target < LANGUAGE_NAMES || later.iter().any(|&(_, since)| target < since);
    let names = has_later.then(|| node.field_names()).into_iter().flatten();
    let fields = names.filter_map(move |name| {
        let words =
            || node.field(name).into_iter().flat_map(MetadataOperand::tokens).map(|(_, word)| word);
        if is_later_field(node.class(), name, || node.link(name).is_some(), target) {
            return Some(name);
        }
        match name {
            "sourceLanguageName" => is_later_language(words().next()?, target).then_some(name),
            _ if CONSTANT_FIELDS.contains(&name) => {
                words().find(|word| older_constant(node.class(), word, target) != Some(word))
            }
            _ => None,
        }
    });
    let is_later_class = node.class() == Class::DIFixedPointType && target < FIXED_POINT;
    fields.chain(is_later_class.then_some("!DIFixedPointType"))
}

fn is_later_field(class: Class, name: &str, is_node: impl FnOnce() -> bool, target: u8) -> bool {
    later_fields(class).iter().any(|&(field, since)| target < since && field == name)
        || (target < COMPUTED_SIZES && matches!(name, "size" | "offset") && is_node())
}

fn is_later_language(name: &str, target: u8) -> bool {
    target < LANGUAGE_NAMES || name == "DW_LNAME_HIP"
}

/// What a target has for a constant, which is mostly the same.
fn older_constant(class: Class, word: &str, target: u8) -> Option<&str> {
    let tag =
        TAGS.iter().find(|&&(of, tag, since, _)| of == class && target < since && tag == word);
    if let Some(&(.., older)) = tag {
        return Some(older);
    }
    let row = CONSTANTS.iter().find(|&&(constant, since, _)| target < since && constant == word);
    row.map_or(Some(word), |&(.., older)| older)
}

fn mend(node: ast::MetadataNode<'_>, cx: &mut Context<'_>) -> Option<()> {
    let target = cx.target().major_number();
    if class(node) == Class::DIFixedPointType && target < FIXED_POINT {
        cx.replace(node.name()?, "!DIBasicType");
    }
    let language =
        nodes::word(node, "sourceLanguageName").filter(|name| is_later_language(name, target));
    let children: Vec<Node<'_>> = node.children().collect();
    let mut is_dropped = vec![false; children.len()];
    for (index, field) in
        children.iter().enumerate().filter_map(|(index, &it)| Some((index, ast::Field::cast(it)?)))
    {
        let (name, Some(value)) = (field.name(), field.value()) else { continue };
        if is_later_field(class(node), name, || nodes::is_node(value), target)
            || (name == "sourceLanguageVersion" && language.is_some())
        {
            is_dropped[index] = true;
        } else if let Some(language) = language.filter(|_| name == "sourceLanguageName") {
            let language = language.strip_prefix("DW_LNAME_")?;
            let ending =
                LANGUAGES.iter().find(|row| row.0 == language).map_or(language, |row| row.1);
            cx.replace(
                field,
                text!(
                    "language: {}",
                    older_constant(class(node), &format!("DW_LANG_{ending}"), target)?
                ),
            );
        } else if CONSTANT_FIELDS.contains(&name) {
            let words = || nodes::words(value).map(Token::text);
            let older: Vec<&str> =
                words().filter_map(|word| older_constant(class(node), word, target)).collect();
            match older.iter().copied().eq(words()) {
                true => {}
                false if older.is_empty() => is_dropped[index] = true,
                false => cx.replace(value, Text::join(older, " | ")),
            }
        }
    }
    cx.erase_from_list(&children, |index| is_dropped[index]);
    Some(())
}

/// Drops a record or a call whose expression the target cannot read.
fn drop_value<'a>(node: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    if let Some(call) = ast::Call::cast(node) {
        Intrinsic::called_by(call)?;
    }
    let target = cx.target().major_number();
    let is_later = |token: &Token<'_>| {
        OPERATORS.iter().any(|&(word, since)| target < since && word == token.text())
    };
    let operator = node.descendants().flat_map(Node::tokens).find(is_later)?;
    (!cx.is_in(Regions::PATTERN) && cx.claim(node)).then_some(())?;
    let dropped = cx.fix(node, |cx| {
        cx.report(
            &METADATA_DROPPED,
            operator,
            format!("LLVM {target} lacks this operator, so the value is dropped"),
        );
        cx.erase(node);
        Some(())
    });
    dropped.ok()
}
