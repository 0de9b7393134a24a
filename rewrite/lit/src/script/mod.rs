//! The script of a test, read as lit reads it.

mod command;
mod lines;
mod output;
pub(crate) mod shell;
mod substitutions;

use llup_text::{CommentStyle, Comments, Region, TextRange};

pub(crate) use self::command::{Command, Flag, WordKind};
pub(crate) use self::output::{Output, Platform, target_property};
use self::shell::Token;
use self::substitutions::Substitutions;

/// The commands on the RUN lines of a test.
pub struct Script<'h> {
    /// The RUN lines and definitions, with each continued line joined to the next.
    pub(crate) region: Region<'h>,
    pub(crate) tokens: Vec<Token>,
    /// A line with `%if` has its commands here once for each way in which it may turn out.
    pub(crate) commands: Vec<Command>,
    /// What each command reads.
    pub(crate) inputs: Vec<Output>,
}

impl<'h> Script<'h> {
    pub fn read(comments: &Comments<'h>) -> Script<'h> {
        let (region, lines) = lines::read(comments);
        let mut tokens = Vec::new();
        let mut first_tokens = Vec::new();
        for line in &lines {
            first_tokens.push(tokens.len());
            shell::tokenize(region.text(), line.range, &mut tokens);
        }
        let mut substitutions = Substitutions::new(&tokens);
        let mut commands = Vec::new();
        for (line, first) in lines.iter().zip(first_tokens) {
            match line.defines {
                Some(name) => substitutions.define(&region.text()[name], first),
                None => {
                    let variants = substitutions.expand(first).into_iter();
                    commands.extend(variants.flat_map(|line| command::commands(line, &tokens)));
                }
            }
        }
        let own = match comments.style {
            CommentStyle::Ir => Output::Ir,
            CommentStyle::Mir => Output::MachineIr,
            _ => Output::Foreign,
        };
        let inputs = output::inputs(&commands, comments.text, own);
        Script { region, tokens, commands, inputs }
    }

    /// Where a token lies in the test.
    pub(crate) fn place(&self, token: usize) -> TextRange {
        self.region.host_range(self.tokens[token].range)
    }

    /// Each command with what it reads.
    pub(crate) fn commands_with_inputs(&self) -> impl Iterator<Item = (&Command, Output)> {
        self.commands.iter().zip(self.inputs.iter().copied())
    }
}
