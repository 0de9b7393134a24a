//! The standard streams: colour, closed pipes, and users' text made harmless.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use anstream::AutoStream;
use anstream::stream::{AsLockedWrite, RawStream};
use anstyle::Style;
use clap::ColorChoice;

pub mod styles {
    use anstyle::{AnsiColor, Style};
    use llup_rewrite::Severity;

    pub const STRONG: Style = Style::new().bold();
    pub const FAINT: Style = Style::new().dimmed();
    pub const ERROR: Style = AnsiColor::BrightRed.on_default().bold();
    pub const WARNING: Style = AnsiColor::BrightYellow.on_default().bold();
    pub const NOTE: Style = AnsiColor::BrightGreen.on_default().bold();
    pub const HUNK: Style = AnsiColor::Cyan.on_default();
    pub const REMOVED: Style = AnsiColor::Red.on_default();
    pub const ADDED: Style = AnsiColor::Green.on_default();

    pub fn of(severity: Severity) -> Style {
        match severity {
            Severity::Note => NOTE,
            Severity::Warning => WARNING,
            Severity::Error => ERROR,
        }
    }
}

pub struct Console {
    pub out: Stream,
    pub err: Stream,
}

/// A buffered standard stream that takes a closed pipe for the end of its reader's interest.
pub struct Stream {
    writer: BufWriter<Box<dyn Write + Send>>,
    pub is_colored: bool,
    pub is_terminal: bool,
    pub is_closed: bool,
}

/// Shows a text with its control characters spelled out, so that it cannot drive a terminal.
pub struct Printable<'a>(pub &'a str);

impl Console {
    pub fn new(color: ColorChoice) -> Console {
        Console { out: Stream::new(io::stdout(), color), err: Stream::new(io::stderr(), color) }
    }
}

impl Stream {
    fn new(raw: impl RawStream + AsLockedWrite + Send + 'static, color: ColorChoice) -> Stream {
        let is_terminal = raw.is_terminal();
        let is_colored = match color {
            ColorChoice::Auto => AutoStream::choice(&raw) != anstream::ColorChoice::Never,
            ColorChoice::Always => true,
            ColorChoice::Never => false,
        };
        // A stream that strips colour would strip bytes of the user's too, so none is ever used.
        let writer: Box<dyn Write + Send> =
            if is_colored { Box::new(AutoStream::always(raw)) } else { Box::new(raw) };
        let writer = BufWriter::with_capacity(1 << 16, writer);
        Stream { writer, is_colored, is_terminal, is_closed: false }
    }

    /// `text` in `style` if this stream is coloured.
    pub fn paint<T: Display>(&self, style: Style, text: T) -> impl Display + use<T> {
        Painted(if self.is_colored { style } else { Style::new() }, text)
    }

    /// Whether a person reads this, maybe through a pager, and no program needs the exact bytes.
    pub fn is_for_reading(&self) -> bool {
        self.is_terminal || self.is_colored
    }

    fn unless_closed<T>(&mut self, result: io::Result<T>, closed: T) -> io::Result<T> {
        match result {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                self.is_closed = true;
                Ok(closed)
            }
            result => result,
        }
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let result = if self.is_closed { Ok(bytes.len()) } else { self.writer.write(bytes) };
        self.unless_closed(result, bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let result = self.writer.flush();
        self.unless_closed(result, ())
    }
}

/// Whether standard output goes to a file, where it cannot get in the way of a progress bar.
pub fn stdout_is_file() -> bool {
    !io::stdout().is_terminal()
        && same_file::Handle::stdout()
            .and_then(|handle| handle.as_file().metadata())
            .is_ok_and(|metadata| metadata.is_file())
}

pub fn printable_path(path: &Path) -> String {
    Printable(&path.to_string_lossy()).to_string()
}

/// Whether a terminal would act on this character: C0 and C1 controls, and those that reorder text.
pub fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

impl Display for Printable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut shown = 0;
        for (at, control) in self.0.match_indices(|c| c != '\t' && is_control(c)) {
            write!(f, "{}{}", &self.0[shown..at], control.escape_default())?;
            shown = at + control.len();
        }
        f.write_str(&self.0[shown..])
    }
}

struct Painted<T>(Style, T);

impl<T: Display> Display for Painted<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Painted(style, text) = self;
        write!(f, "{style}{text}{style:#}")
    }
}
