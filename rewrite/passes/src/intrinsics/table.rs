//! Which intrinsics each target release has, and their signatures.

use llup_ir::Signature;
use memchr::memmem;

use super::mangle;
use crate::prelude::*;

/// Written by `scripts/intrinsics.py`. The rows are sorted, so they are searched where they lie.
/// `RELEASES` is a hexadecimal mask whose lowest bit is the oldest target.
///
/// - `HEAD RELEASES TAIL:N …`: the intrinsics `llvm.HEAD.TAIL`, or `llvm.TAIL` for the head `-`.
/// - `#N RESULTS PARAM …`: the [`Shape`] of that number.
/// - `~WORD RELEASES NAME …`: lost intrinsics, by their first word, that the parser still upgrades.
///   A `*` stands for any ending.
const TABLE: &str = include_str!("table.txt");

/// An intrinsic that a release has.
#[derive(Clone, Copy)]
pub(super) struct Known<'n> {
    /// Its name without suffixes.
    pub(super) stem: &'n str,
    shape: Shape,
}

/// A signature in which each type is a suffix such as `v4f32`, the digit of a type that is
/// overloaded, or `?` for one that is not checked. Commas part the fields of a result,
/// and `!` follows a parameter that takes only literals. It begins with `*` where the parser upgrades
/// older signatures too.
#[derive(Clone, Copy)]
struct Shape(&'static str);

/// The intrinsic of a release that a name, without `llvm.`, stands for.
pub(super) fn find(name: &str, release: Release) -> Option<Known<'_>> {
    longest_stem(name, release).filter(|known| known.stem == name || known.is_overloaded())
}

/// The bare name that a release has for an intrinsic which was overloaded after it, such as `va_end.p0`.
pub(super) fn without_later_suffixes(name: &str, release: Release) -> Option<&str> {
    let known = longest_stem(name, release).filter(|it| it.stem != name && !it.is_overloaded())?;
    later(release)
        .any(|it| find(name, it).is_some_and(|it| it.stem == known.stem))
        .then_some(known.stem)
}

/// The releases after one.
pub(super) fn later(release: Release) -> impl Iterator<Item = Release> {
    (release.major_number() + 1..=Release::NEWEST.major_number()).map(Release::major)
}

fn longest_stem(name: &str, release: Release) -> Option<Known<'_>> {
    let ends = name.rmatch_indices('.').map(|(end, _)| end);
    let stems = std::iter::once(name.len()).chain(ends).map(|end| &name[..end]);
    let known = stems.clone().find_map(|stem| exactly(stem, release))?;
    // LLVM 21 would take `vector.splice.right` for its `vector.splice`, which does something else.
    let mut longer = stems.take_while(|&stem| stem != known.stem);
    let is_later = |stem: &str| {
        !mangle::begins_type(&stem[known.stem.len() + 1..])
            && later(release).any(|it| has(stem, it))
    };
    (!longer.any(is_later)).then_some(known)
}

/// Whether a release has an intrinsic of this very stem.
pub(super) fn has(stem: &str, release: Release) -> bool {
    exactly(stem, release).is_some()
}

/// Whether a release's parser puts something else in the place of a name that it does not have.
pub(super) fn is_upgraded(name: &str, release: Release) -> bool {
    let word = name.split('.').next().unwrap_or(name);
    members(&format!("~{word}"), release)
        .flat_map(str::split_ascii_whitespace)
        .any(|lost| lost.strip_suffix('*').map_or(lost == name, |start| name.starts_with(start)))
}

/// Whether a release takes a declaration, as it is or by upgrading it.
pub(super) fn takes(name: &str, signature: &Signature, release: Release) -> bool {
    find(name, release)
        .map_or_else(|| is_upgraded(name, release), |known| known.overloads(signature).is_some())
}

impl Known<'_> {
    /// The number of its fixed parameters.
    pub(super) fn param_count(self) -> usize {
        self.shape.params().count()
    }

    /// An older signature of as many parameters, with each integer, or vector of them, as the release has it.
    pub(super) fn retype(self, old: &Signature) -> Option<Signature> {
        fn retyped(
            parts: impl Iterator<Item = &'static str>,
            old: &[Type],
        ) -> impl Iterator<Item = Type> {
            parts
                .zip(old)
                .map(|(part, old)| mangle::integer_type(part).unwrap_or_else(|| old.clone()))
        }
        let result = match &old.result {
            Type::Struct { fields, .. } => Type::structure(retyped(self.shape.results(), fields)),
            result => retyped(self.shape.results(), std::slice::from_ref(result)).next()?,
        };
        let params = retyped(self.shape.params(), &old.params).collect();
        (self.param_count() == old.params.len()).then_some(Signature { result, params, ..*old })
    }

    /// A result as it must be written: where the intrinsic itself gives a struct, that has no name.
    pub(super) fn literal_result(self, module: &Module<'_>, result: Type) -> Type {
        match Some(&result).filter(|_| self.may_return_struct()).and_then(|it| module.body(it)) {
            Some(Type::Struct { fields, .. }) => Type::Struct { fields, is_packed: false },
            _ => result,
        }
    }

    fn may_return_struct(self) -> bool {
        self.shape.results().count() > 1
    }

    /// The types that a signature overloads it on. It is `None` if the signature does not fit.
    pub(super) fn overloads(self, signature: &Signature) -> Option<Vec<&Type>> {
        if self.shape.0.starts_with('*') {
            return Some(Vec::new());
        }
        let results = match &signature.result {
            Type::Struct { fields, .. } if self.may_return_struct() => fields,
            result => std::slice::from_ref(result),
        };
        let has_form = self.shape.results().count() == results.len()
            && self.param_count() == signature.params.len()
            && self.shape.0.ends_with("...") == signature.is_variadic;
        let mut slots = [None; 10];
        let parts = self.shape.results().chain(self.shape.params());
        let mut pairs = parts.zip(results.iter().chain(&signature.params));
        let fits = has_form
            && pairs.all(|(part, ty)| match part.parse::<usize>() {
                Ok(slot) => *slots[slot].get_or_insert(ty) == ty,
                Err(_) => part.ends_with('?') || mangle::suffix(ty).is_some_and(|it| it == part),
            });
        fits.then(|| slots.into_iter().flatten().collect())
    }

    /// The indices of the parameters that take only literals.
    pub(super) fn immediates(self) -> impl Iterator<Item = usize> {
        let params = self.shape.0.split(' ').skip(1).enumerate();
        params.filter_map(|(index, part)| part.ends_with('!').then_some(index))
    }

    fn is_overloaded(self) -> bool {
        self.shape.results().chain(self.shape.params()).any(|part| part.parse::<u8>().is_ok())
    }
}

impl Shape {
    fn results(self) -> impl Iterator<Item = &'static str> {
        self.0.trim_start_matches('*').split(' ').take(1).flat_map(|results| results.split(','))
    }

    fn params(self) -> impl Iterator<Item = &'static str> {
        self.0
            .split(' ')
            .skip(1)
            .filter(|&part| part != "...")
            .map(|part| part.trim_end_matches('!'))
    }
}

fn exactly(stem: &str, release: Release) -> Option<Known<'_>> {
    let (head, tail) = stem.rsplit_once('.').unwrap_or(("-", stem));
    let member = format!(" {tail}:");
    let number = members(head, release).find_map(|row| {
        let at = memmem::find(row.as_bytes(), member.as_bytes())?;
        row[at + member.len()..].split_ascii_whitespace().next()
    })?;
    Some(Known { stem, shape: Shape(rows(&format!("#{number}")).next()?) })
}

/// The rows of a key that hold for a release, each from the blank before its first member.
fn members(key: &str, release: Release) -> impl Iterator<Item = &'static str> {
    let bit = release.major_number().saturating_sub(Release::TARGETS.start().major_number());
    let holds = move |mask: &str| {
        u64::from_str_radix(mask, 16).is_ok_and(|mask| mask >> bit.min(63) & 1 == 1)
    };
    let rows = rows(key).filter_map(|row| Some(row.split_at(row.find(' ')?)));
    rows.filter(move |(mask, _)| holds(mask)).map(|(_, members)| members)
}

fn rows(key: &str) -> impl Iterator<Item = &'static str> {
    search::sorted_rows(TABLE, key)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_found() {
        for row in TABLE.lines() {
            let (key, rest) = row.split_once(' ').unwrap();
            assert!(rows(key).any(|found| found == rest), "{row}");
        }
    }

    #[test]
    fn a_name_is_its_longest_stem_in_the_release() {
        let stem = |name, release| find(name, Release::major(release)).map(|known| known.stem);
        assert_eq!(stem("memcpy.inline.p0.p0.i64", 22), Some("memcpy.inline"));
        assert_eq!(stem("stacksave.p0", 18), Some("stacksave"));
        assert_eq!(stem("stacksave.p0", 17), None);
        assert_eq!(without_later_suffixes("stacksave.p0", Release::major(17)), Some("stacksave"));
        assert_eq!(stem("vector.splice.right.v4i32", 21), None);
        assert_eq!(stem("x86.sse2.pmaxs.w", 22), None);
        assert!(is_upgraded("x86.sse2.pmaxs.w", Release::LATEST));
        assert!(!is_upgraded("x86.sse2.loadu.dq", Release::LATEST));
    }
}
