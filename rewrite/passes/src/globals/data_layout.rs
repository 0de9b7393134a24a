use crate::prelude::*;

static CHANGED_LAYOUT: Code = Code {
    name: "changed-layout",
    severity: Severity::Error,
    explanation: "The data layout gave a type an alignment that LLVM no longer allows: one that is no power of two, \
        or more than a byte for `i8`. With the nearest that it does allow, fields may lie elsewhere.",
    remedy: "Take the layout from the target's current compiler, and check any offsets that the code relies on.",
};

static AMBIGUOUS_BYTE_ORDER: Code = Code {
    name: "ambiguous-byte-order",
    severity: Severity::Error,
    explanation: "A data layout with neither `e` nor `E` was big-endian up to LLVM 3.4, and is little-endian since. \
        This file is from around then, and nothing in it says from which side.",
    remedy: "Add `e-` or `E-` to the layout, or say which release wrote the text, with `--from`.",
};

/// The first release in which a layout is little-endian unless it says otherwise.
const LITTLE_BY_DEFAULT: Release = Release::new(3, 5);

documented! {
    /// Repairs a data layout that LLVM rejects or would read another way. Any other stays as it is.
    ///
    /// Empty items, spare numbers, zeros that meant "unspecified" and preferred alignments below the required one go. A layout
    /// from before 3.5 that names no byte order gets the `E` that it implied.
    ///
    /// ```llvm
    /// target datalayout = "e-p:32--i64:64:32-S0"
    /// ```
    ///
    /// becomes
    ///
    /// ```llvm
    /// target datalayout = "e-p:32:32-i64:64"
    /// ```
    ID = "data-layout"
}

pub(super) fn pass() -> Pass {
    Pass::new(ID)
        .documented(PAGE)
        .serves(Regions::ALL.except(Regions::INVALID))
        .reports_only_in(Regions::ONCE_VALID)
        .reports([&CHANGED_LAYOUT, &AMBIGUOUS_BYTE_ORDER])
        .on(&[TARGET_DEF], repair)
}

struct Repaired {
    text: String,
    /// Whether the alignment of some type is no longer what it was.
    moves_fields: bool,
}

fn repair<'a>(layout: Node<'a>, cx: &mut Context<'a>) -> Option<()> {
    let (string, Repaired { text, moves_fields }) = (layout.token(STRING)?, repaired(layout, cx)?);
    if moves_fields {
        cx.report(
            &CHANGED_LAYOUT,
            string,
            format!("the nearest layout that LLVM accepts is `{text}`"),
        );
    }
    if !has_byte_order(&text) {
        let era = cx.module().era();
        if era.is_before(LITTLE_BY_DEFAULT).is_none() && era.latest < Release::new(3, 7) {
            cx.report(&AMBIGUOUS_BYTE_ORDER, string, "this is now read as little-endian");
        }
    }
    if text != string.unquoted() {
        cx.replace(string, format!("\"{text}\""));
    }
    Some(())
}

fn repaired(layout: Node<'_>, cx: &Context<'_>) -> Option<Repaired> {
    layout.token(DATALAYOUT_KW)?;
    let old = layout.token(STRING)?.unquoted();
    // A pattern's string may have holes.
    if old.is_empty() || old.contains(['{', '[']) {
        return None;
    }
    let mut moves_fields = false;
    let mut items: Vec<String> = old
        .split('-')
        .filter_map(|item| repaired_item(item, cx.target(), &mut moves_fields))
        .collect();
    if !has_byte_order(old) && cx.module().era().is_before(LITTLE_BY_DEFAULT) == Some(true) {
        items.insert(0, "E".to_owned());
    }
    Some(Repaired { text: items.join("-"), moves_fields })
}

fn has_byte_order(layout: &str) -> bool {
    layout.is_empty() || layout.split('-').any(|item| matches!(item, "e" | "E"))
}

/// One item, such as `i64:32:64`, unless it goes.
fn repaired_item(item: &str, target: Release, moves_fields: &mut bool) -> Option<String> {
    let (head, fields) = item.split_once(':').unwrap_or((item, ""));
    let letter = head.chars().next()?;
    // These take one number or none, and old releases ignored the rest.
    if matches!(letter, 'e' | 'E' | 'S' | 'A' | 'G' | 'P' | 'F') && head != item {
        return repaired_item(head, target, moves_fields);
    }
    let fields_written = || fields.split(':').filter(|field| !field.is_empty());
    let mut numbers: Vec<u32> = fields_written().map_while(|field| field.parse().ok()).collect();
    // Old releases ignored what followed the last number that they wanted.
    let has_excess = numbers.len() < fields_written().count();
    if has_excess && numbers.len() < 2 {
        return Some(item.to_owned());
    }
    let (old, rejects_zero) = (numbers.clone(), target >= Release::major(20));
    // A pointer has its size first, and the width of an index last.
    let (abi_at, most) = match letter {
        _ if matches!(item, "S0" | "n0") && rejects_zero => return None,
        _ if item == "ve" => return Some(item.to_owned()),
        'n' if head == "n" => return (!fields.is_empty()).then(|| format!("n{fields}")),
        'p' => (1, 4),
        'i' | 'f' | 'v' | 'a' => (0, 2),
        _ => return Some(item.to_owned()),
    };
    let size = *numbers.first()?;
    if letter == 'p' && numbers.len() == 1 {
        numbers.push(size);
    }
    numbers.truncate(most);
    let written = numbers[abi_at];
    let abi = match (head, written) {
        (_, 0) if letter == 'a' => 0,
        (_, 0) if letter != 'p' => return None,
        ("i8", _) if target >= Release::major(16) => 8,
        _ => whole_bytes(written)?,
    };
    *moves_fields |= written > 8 && abi != written;
    numbers[abi_at] = abi;
    match numbers.get(abi_at + 1).copied() {
        Some(0) if !rejects_zero && abi == 0 => {}
        Some(preferred) if preferred < abi.max(1) && numbers.len() == abi_at + 2 => {
            _ = numbers.pop()
        }
        Some(preferred) => numbers[abi_at + 1] = whole_bytes(preferred)?.max(abi),
        None => {}
    }
    let new_head = if letter == 'a' && head != "a0" { "a" } else { head };
    if numbers == old && new_head == head && !item.ends_with(':') && !has_excess {
        return Some(item.to_owned());
    }
    Some(numbers.iter().fold(new_head.to_owned(), |item, number| format!("{item}:{number}")))
}

/// The least alignment in bits that LLVM allows and that is no less than this one.
fn whole_bytes(bits: u32) -> Option<u32> {
    bits.max(8).checked_next_power_of_two()
}
