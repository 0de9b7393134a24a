//! Writing files so that each is at every moment wholly old or wholly new.

use std::cell::RefCell;
use std::collections::HashSet;
use std::fs::{self, File, Metadata, OpenOptions, Permissions};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::codes;
use crate::discover::{Input, Origin};
use crate::encoding::Encoding;
use crate::finding::Finding;
use crate::source::Source;

const DRAFT_PREFIX: &str = ".llup-draft-";
const DRAFT_RANDOM_CHARS: usize = 8;

/// Gives the file that `source` was read from the `new` text.
pub fn in_place(path: &Path, source: &Source, new: &str) -> Result<(), Finding> {
    let metadata = replaceable(path)?;
    let draft = draft(path, new, source.encoding).map_err(unwritable)?;
    keep_owner(draft.as_file(), &metadata);
    draft.as_file().set_permissions(metadata.permissions()).map_err(unwritable)?;
    flush_to_disk(draft.as_file()).map_err(unwritable)?;
    // Bytes are compared, as time stamps are too coarse to show every change.
    if !holds(path, &source.text, source.encoding) {
        return Err(Finding::of_file(&codes::CHANGED_MEANWHILE, "changed since llup read it"));
    }
    draft.persist(path).map(drop).map_err(|failure| unwritable(failure.error))
}

/// Puts the `new` text of `source` at `path`, under `--out-dir`.
pub fn mirror(path: &Path, source: &Source, new: &str) -> Result<(), Finding> {
    let create = |permissions: Option<Permissions>| -> io::Result<()> {
        let draft = draft(path, new, source.encoding).or_else(|_| {
            fs::create_dir_all(folder_of(path))?;
            draft(path, new, source.encoding)
        })?;
        permissions.map_or(Ok(()), |it| draft.as_file().set_permissions(it))?;
        draft.persist(path)?;
        Ok(())
    };
    let write = || {
        if path.exists() {
            if path.is_file() && holds(path, new, source.encoding) {
                return Ok(());
            }
            replaceable(path)?;
        }
        create(source.permissions.clone()).map_err(unwritable)
    };
    write().map_err(|finding| Finding {
        message: format!("{}: {}", path.display(), finding.message),
        ..finding
    })
}

/// Removes the drafts that a killed run left in the folders that this run writes to.
///
/// Files that were named outright do not count, as their folders may be large and are not this run's.
pub fn remove_stale_drafts<'i>(inputs: impl Iterator<Item = &'i Input>) {
    let found = inputs.filter(|input| matches!(input.origin, Origin::Found(_)));
    let folders: HashSet<_> = found.filter_map(Input::destination).map(folder_of).collect();
    for folder in folders {
        let is_draft = |entry: &fs::DirEntry| {
            let name = entry.file_name();
            let random = name.to_str().and_then(|name| name.strip_prefix(DRAFT_PREFIX));
            random.is_some_and(|random| random.len() == DRAFT_RANDOM_CHARS)
        };
        let drafts: Vec<_> =
            fs::read_dir(folder).into_iter().flatten().flatten().filter(is_draft).collect();
        // If nobody holds the folder now, then each of those was renamed since, or its run is dead.
        if !drafts.is_empty() && File::open(folder).is_ok_and(|it| it.try_lock().is_ok()) {
            // A draft that stays does no harm.
            drafts.iter().for_each(|draft| _ = fs::remove_file(draft.path()));
        }
    }
}

/// Tells other runs that the drafts beside `path` may be alive, until this thread turns to another
/// folder. Where a folder cannot be locked, they remove none.
fn hold_folder(path: &Path) {
    thread_local! {
        static HELD: RefCell<Option<(PathBuf, File)>> = const { RefCell::new(None) };
    }
    let folder = folder_of(path);
    HELD.with_borrow_mut(|held| {
        if held.as_ref().is_none_or(|(known, _)| known != folder) {
            let locked = File::open(folder).ok().filter(|file| file.lock_shared().is_ok());
            *held = locked.map(|file| (folder.to_owned(), file));
        }
    });
}

fn replaceable(path: &Path) -> Result<Metadata, Finding> {
    let metadata = fs::metadata(path).map_err(unwritable)?;
    if !metadata.is_file() {
        return Err(unwritable(io::Error::other("it is not a regular file")));
    }
    // A rename asks only for the folder's permission, so the file's own is asked for here.
    let is_denied = |error: io::Error| error.kind() == io::ErrorKind::PermissionDenied;
    if metadata.permissions().readonly()
        || OpenOptions::new().write(true).open(path).is_err_and(is_denied)
    {
        return Err(Finding::of_file(&codes::READ_ONLY, "the file is read-only"));
    }
    Ok(metadata)
}

/// A temporary file beside `path` that holds `text`. It is removed if it is dropped.
fn draft(path: &Path, text: &str, encoding: Encoding) -> io::Result<NamedTempFile> {
    hold_folder(path);
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .rand_bytes(DRAFT_RANDOM_CHARS)
        .tempfile_in(folder_of(path))
        // The error would hold the random name, which tells the user nothing.
        .map_err(|error| io::Error::from(error.kind()))?;
    encoding.write(text, draft.as_file_mut())?;
    Ok(draft)
}

fn holds(path: &Path, text: &str, encoding: Encoding) -> bool {
    let Ok(mut file) = File::open(path) else { return false };
    let mut found = Vec::new();
    encoding.encode_in_pieces(text).all(|piece| {
        found.resize(piece.len(), 0);
        file.read_exact(&mut found).is_ok() && found == *piece
    }) && file.read(&mut [0]).is_ok_and(|more| more == 0)
}

/// Only root may give a file away, while any member may keep its group; each is kept if possible.
#[cfg(unix)]
fn keep_owner(draft: &File, original: &Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};

    let _ = fchown(draft, Some(original.uid()), Some(original.gid()))
        .or_else(|_| fchown(draft, None, Some(original.gid())));
}

#[cfg(not(unix))]
fn keep_owner(_draft: &File, _original: &Metadata) {}

/// Network file systems report a full disk only now, and the old text must not go before that.
/// On macOS, `File::sync_data` would also wait for the drive's cache, once for every file.
#[cfg(unix)]
fn flush_to_disk(draft: &File) -> io::Result<()> {
    Ok(rustix::fs::fsync(draft)?)
}

#[cfg(not(unix))]
fn flush_to_disk(draft: &File) -> io::Result<()> {
    draft.sync_data()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

fn unwritable(error: io::Error) -> Finding {
    Finding::of_file(&codes::UNWRITABLE, format!("cannot write: {error}"))
}
