//! Jupyter notebooks: each cell is a document of its own, and each printed output may be IR.

use serde::Deserialize;
use serde_json::value::RawValue;

use llup_text::range_in;

use crate::embedded::with_prose;
use crate::host::Reader;
use crate::{Content, Embedded, Format, Language, Quote, literals};

pub(crate) static NOTEBOOK: Reader = Reader {
    name: "notebook",
    summary: "The cells and printed outputs of a Jupyter notebook",
    extensions: &["ipynb"],
    comment_style: None,
    embedded,
};

/// A cell's text is a string, or a list of them that are its lines.
const JSON: Language = Language { quotes: &[Quote::new("\"")], joiners: &[","], ..Language::NEW };

#[derive(Deserialize)]
struct Notebook<'h> {
    #[serde(borrow)]
    cells: Vec<Cell<'h>>,
    #[serde(default)]
    metadata: Metadata,
}

#[derive(Default, Deserialize)]
struct Metadata {
    language_info: Option<LanguageInfo>,
}

#[derive(Deserialize)]
struct LanguageInfo {
    file_extension: Option<String>,
}

#[derive(Deserialize)]
struct Cell<'h> {
    cell_type: CellType,
    #[serde(borrow)]
    source: &'h RawValue,
    #[serde(borrow, default)]
    outputs: Vec<Output<'h>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum CellType {
    Markdown,
    Code,
    #[serde(other)]
    Raw,
}

#[derive(Deserialize)]
struct Output<'h> {
    #[serde(borrow)]
    text: Option<&'h RawValue>,
    #[serde(borrow)]
    data: Option<Data<'h>>,
}

#[derive(Deserialize)]
struct Data<'h> {
    #[serde(borrow, rename = "text/plain")]
    plain: Option<&'h RawValue>,
}

fn embedded(text: &str) -> Vec<Embedded<'_>> {
    let Ok(notebook) = serde_json::from_str::<Notebook<'_>>(text.trim_start_matches('\u{feff}'))
    else {
        return vec![Embedded::prose(text, range_in(text, text))];
    };
    let extension = notebook.metadata.language_info.and_then(|info| info.file_extension);
    let language = Format::from_file_name(extension.as_deref().unwrap_or(".py"));
    let language = language.filter(|&format| format != Format::Host(&NOTEBOOK));
    let region = |value| {
        literals::joined(&JSON, text, RawValue::get(value).trim_start_matches('[').trim_start())
    };
    let mut found = Vec::new();
    for cell in notebook.cells {
        let format = match cell.cell_type {
            CellType::Markdown => Some(Format::Markdown),
            CellType::Code => language,
            CellType::Raw => None,
        };
        found.extend(region(cell.source).map(|source| match format {
            Some(format) => Embedded::new(source, Content::Document(format)),
            None => Embedded::of_block(source),
        }));
        let printed = cell.outputs.into_iter().filter_map(|it| it.text.or_else(|| it.data?.plain));
        found.extend(printed.filter_map(region).map(|output| Embedded::unmarked(output, &[])));
    }
    with_prose(text, found)
}
