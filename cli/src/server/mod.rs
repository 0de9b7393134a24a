//! `llup server`: the language server, on standard input and output.

mod file;
mod lines;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use clap::{Args, FromArgMatches};
use llup_rewrite::{Format, Options};
use lsp_server::{Connection, ErrorCode, Message, Notification, Request, Response};
use lsp_types::notification::{self, Notification as _};
use lsp_types::request::{self, Request as _};
use lsp_types::{
    CodeActionKind, CodeActionOptions, MessageType, OneOf, PublishDiagnosticsParams, RenameOptions,
    ServerCapabilities, ShowMessageParams, TextDocumentIdentifier, TextDocumentItem,
    TextDocumentSyncKind, Uri,
};
use serde_json::{Value, json};

use self::file::File;
use crate::args::Common;
use crate::profile::{Paths, Profiles};
use crate::{Exit, panics};

/// After so long with no message, the passes run over the files that have changed.
const PAUSE: Duration = Duration::from_millis(150);

struct Server<'c> {
    connection: &'c Connection,
    /// By the text of the URI.
    files: HashMap<String, File>,
}

pub fn run() -> anyhow::Result<Exit> {
    let (connection, threads) = Connection::stdio();
    let (id, _) = connection.initialize_start()?;
    let about = json!({ "name": "llup", "version": env!("CARGO_PKG_VERSION") });
    connection
        .initialize_finish(id, json!({ "capabilities": capabilities(), "serverInfo": about }))?;
    let exit = Server { connection: &connection, files: HashMap::new() }.serve()?;
    drop(connection);
    threads.join()?;
    Ok(exit)
}

fn capabilities() -> ServerCapabilities {
    let code_action_kinds = Some(vec![CodeActionKind::QUICKFIX, file::UPGRADE_FILE]);
    let work_done_progress_options = Default::default();
    let rename = RenameOptions { prepare_provider: Some(true), work_done_progress_options };
    ServerCapabilities {
        text_document_sync: Some(TextDocumentSyncKind::INCREMENTAL.into()),
        definition_provider: Some(OneOf::Left(true)),
        references_provider: Some(OneOf::Left(true)),
        hover_provider: Some(true.into()),
        rename_provider: Some(OneOf::Right(rename)),
        document_symbol_provider: Some(OneOf::Left(true)),
        folding_range_provider: Some(true.into()),
        code_action_provider: Some(
            CodeActionOptions { code_action_kinds, ..Default::default() }.into(),
        ),
        ..ServerCapabilities::default()
    }
}

impl Server<'_> {
    fn serve(mut self) -> anyhow::Result<Exit> {
        loop {
            let receiver = &self.connection.receiver;
            let is_stale = self.files.values().any(|file| !file.buffer.is_checked());
            let message = match is_stale.then(|| receiver.recv_timeout(PAUSE)) {
                Some(Err(error)) if error.is_timeout() => {
                    self.shielded(Server::check_files)?;
                    continue;
                }
                Some(received) => received.ok(),
                None => receiver.recv().ok(),
            };
            match message {
                // LSP wants a failure where the editor goes without asking first.
                None => return Ok(Exit::Findings),
                Some(Message::Request(request)) if self.connection.handle_shutdown(&request)? => {
                    return Ok(Exit::Done);
                }
                Some(Message::Request(request)) => self.answer(request)?,
                Some(Message::Notification(said)) => self.shielded(|server| server.heed(said))?,
                Some(Message::Response(_)) => {}
            }
        }
    }

    /// Tells the user of a failure that no response can carry, and goes on.
    fn shielded(
        &mut self,
        work: impl FnOnce(&mut Self) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let message = match panics::catch(|| work(self)) {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(error)) => format!("{error:#}"),
            Err(panic) => {
                // A file may be half edited, and no answer about it could be trusted.
                self.files.clear();
                format!("llup failed, and has forgotten the open files: {panic}")
            }
        };
        self.notify::<notification::ShowMessage>(ShowMessageParams {
            typ: MessageType::ERROR,
            message,
        })
    }

    fn check_files(&mut self) -> anyhow::Result<()> {
        let stale = self.files.values_mut().filter(|file| !file.buffer.is_checked());
        let checked: Vec<_> = stale
            .map(|file| {
                file.buffer.check();
                file.diagnostics()
            })
            .collect();
        checked.into_iter().try_for_each(|found| self.publish(found))
    }

    fn heed(&mut self, Notification { method, params }: Notification) -> anyhow::Result<()> {
        match &*method {
            notification::DidOpenTextDocument::METHOD => {
                let opened: lsp_types::DidOpenTextDocumentParams = serde_json::from_value(params)?;
                self.open(opened.text_document)
            }
            notification::DidChangeTextDocument::METHOD => {
                let changed: lsp_types::DidChangeTextDocumentParams =
                    serde_json::from_value(params)?;
                let file = self.file(&changed.text_document.uri)?;
                changed.content_changes.iter().for_each(|change| file.change(change));
                file.version = changed.text_document.version;
                let found = file.diagnostics();
                self.publish(found)
            }
            notification::DidCloseTextDocument::METHOD => {
                let closed: lsp_types::DidCloseTextDocumentParams = serde_json::from_value(params)?;
                self.files.remove(closed.text_document.uri.as_str());
                self.publish(PublishDiagnosticsParams::new(
                    closed.text_document.uri,
                    Vec::new(),
                    None,
                ))
            }
            _ => Ok(()),
        }
    }

    /// A file whose `llup.toml` is at fault opens with the defaults.
    fn open(&mut self, item: TextDocumentItem) -> anyhow::Result<()> {
        let (key, path) = (item.uri.as_str().to_owned(), path_of(&item.uri));
        let (options, allowed, fault) = match settings(&path) {
            Ok((options, allowed)) => (options, allowed, Ok(())),
            Err(fault) => {
                (Options { format: format_of(&path), ..Options::default() }, Vec::new(), Err(fault))
            }
        };
        let file = File::open(item, options, allowed);
        self.publish(file.diagnostics())?;
        self.files.insert(key, file);
        fault
    }

    fn answer(&mut self, Request { id, method, params }: Request) -> anyhow::Result<()> {
        // A request may check a file before the pause does.
        let stale: Vec<String> = self
            .files
            .iter()
            .filter(|(_, it)| !it.buffer.is_checked())
            .map(|(uri, _)| uri.clone())
            .collect();
        let failure =
            |code: ErrorCode, message| Response::new_err(id.clone(), code as i32, message);
        let response = match panics::catch(|| self.result_of(&method, params)) {
            Ok(Ok(Some(result))) => Response::new_ok(id.clone(), result),
            Ok(Ok(None)) => failure(ErrorCode::MethodNotFound, format!("llup has no `{method}`")),
            Ok(Err(error)) => failure(ErrorCode::RequestFailed, format!("{error:#}")),
            Err(panic) => failure(ErrorCode::InternalError, format!("llup failed: {panic}")),
        };
        self.connection.sender.send(response.into())?;
        let checked = stale.iter().filter_map(|uri| self.files.get(uri));
        checked
            .filter(|it| it.buffer.is_checked())
            .try_for_each(|it| self.publish(it.diagnostics()))
    }

    fn result_of(&mut self, method: &str, params: Value) -> anyhow::Result<Option<Value>> {
        use serde_json::{from_value, to_value};
        let Some(document) = params.get("textDocument") else { return Ok(None) };
        let file = self.file(&from_value::<TextDocumentIdentifier>(document.clone())?.uri)?;
        let position = || from_value(params["position"].clone());
        Ok(Some(match method {
            request::GotoDefinition::METHOD => to_value(file.definition(position()?)),
            request::HoverRequest::METHOD => to_value(file.hover(position()?)),
            request::PrepareRenameRequest::METHOD => to_value(file.renamed_range(position()?)),
            request::References::METHOD => {
                let context: lsp_types::ReferenceContext = from_value(params["context"].clone())?;
                to_value(file.references(position()?, context.include_declaration))
            }
            request::Rename::METHOD => {
                let new: String = from_value(params["newName"].clone())?;
                to_value(file.rename(position()?, &new)?)
            }
            request::CodeActionRequest::METHOD => {
                let asked: lsp_types::CodeActionParams = from_value(params)?;
                to_value(file.actions(asked.range, asked.context.only.as_deref()))
            }
            request::DocumentSymbolRequest::METHOD => to_value(file.symbols()),
            request::FoldingRangeRequest::METHOD => to_value(file.folds()),
            _ => return Ok(None),
        }?))
    }

    fn file(&mut self, uri: &Uri) -> anyhow::Result<&mut File> {
        self.files.get_mut(uri.as_str()).with_context(|| format!("{} is not open", uri.as_str()))
    }

    fn publish(&self, diagnostics: PublishDiagnosticsParams) -> anyhow::Result<()> {
        self.notify::<notification::PublishDiagnostics>(diagnostics)
    }

    fn notify<N: notification::Notification>(&self, params: N::Params) -> anyhow::Result<()> {
        Ok(self.connection.sender.send(Notification::new(N::METHOD.to_owned(), params).into())?)
    }
}

fn path_of(uri: &Uri) -> PathBuf {
    let path = uri.path().as_estr().decode().into_string_lossy();
    // There a path begins with its drive, as in `file:///C:/`.
    PathBuf::from(if cfg!(windows) { path.trim_start_matches('/') } else { &path })
}

/// An editor starts the server for the files that it takes for IR.
fn format_of(path: &Path) -> Format {
    path.file_name().and_then(|name| Format::from_file_name(name.to_str()?)).unwrap_or_default()
}

/// The options and the allowed codes that `llup check` would have for a file.
fn settings(path: &Path) -> anyhow::Result<(Options, Vec<String>)> {
    let no_options =
        Common::augment_args(clap::Command::new("llup")).try_get_matches_from(["llup", "."])?;
    let args = Common::from_arg_matches(&no_options)?;
    let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let profile = Profiles::new(&args).of(real.parent().unwrap_or(&real))?;
    let chosen =
        profile.chosen_format(&Paths { shown: path, relative: path, real: &real, is_dir: false });
    let format = chosen.unwrap_or_else(|| format_of(path));
    Ok((Options { format, ..profile.options.clone() }, profile.allowed.clone()))
}
