//! The target types that stand for the opaque structs of OpenCL and SPIR-V.

/// The numbers of SPIR-V's `AccessQualifier`.
#[derive(Clone, Copy)]
enum Access {
    ReadOnly = 0,
    WriteOnly = 1,
    ReadWrite = 2,
}

/// What became of the name of an opaque struct.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Handle {
    /// What goes between the parentheses of `target(…)`, with the name in two parts.
    Known { name: String, parameters: String },
    /// The name has parts that llup cannot read, or lacks some.
    Unknown,
}

impl Handle {
    /// The handle of this name, if it is one. SPIR 1.2 named no access, which can only be reading if nothing is written.
    pub(super) fn named(name: &str, is_anything_written: impl Fn() -> bool) -> Option<Handle> {
        // The linker tells two types of one name apart by a number.
        let name = name
            .rsplit_once('.')
            .filter(|(_, it)| it.parse::<u32>().is_ok())
            .map_or(name, |it| it.0);
        match name.split_once('.')? {
            ("opencl", name) => of_opencl(name.strip_suffix("_t")?, is_anything_written),
            ("spirv", name) => Some(of_spirv(name).unwrap_or(Handle::Unknown)),
            _ => None,
        }
    }

    pub(super) fn spelling(&self) -> Option<String> {
        match self {
            Handle::Known { name, parameters } => {
                Some(format!("target(\"spirv.{name}\"{parameters})"))
            }
            Handle::Unknown => None,
        }
    }

    /// Whether it has a `zeroinitializer`.
    pub(super) fn can_be_null(&self) -> bool {
        matches!(self, Handle::Known { name, .. } if name != "Image")
    }
}

fn known(name: &str, parameters: String) -> Handle {
    Handle::Known { name: name.to_owned(), parameters }
}

fn of_opencl(name: &str, is_anything_written: impl Fn() -> bool) -> Option<Handle> {
    let words: Vec<&str> = name.split('_').collect();
    let access = || match words.last() {
        Some(&"ro") => Some(Access::ReadOnly as u8),
        Some(&"wo") => Some(Access::WriteOnly as u8),
        Some(&"rw") => Some(Access::ReadWrite as u8),
        _ => (!is_anything_written()).then_some(Access::ReadOnly as u8),
    };
    let has = |word| u8::from(words.contains(&word));
    let image = |dimensions: u8| {
        let (depth, array, samples) = (has("depth"), has("array"), has("msaa"));
        // Whether it is sampled and its format are known only when it runs.
        let parameters =
            |access| format!(", void, {dimensions}, {depth}, {array}, {samples}, 0, 0, {access}");
        access().map_or(Handle::Unknown, |access| known("Image", parameters(access)))
    };
    Some(match words[..] {
        ["image1d", "buffer", ..] => image(5),
        ["image1d", ..] => image(0),
        ["image2d", ..] => image(1),
        ["image3d", ..] => image(2),
        ["pipe", ..] => {
            access().map_or(Handle::Unknown, |access| known("Pipe", format!(", {access}")))
        }
        ["sampler"] => known("Sampler", String::new()),
        ["event"] => known("Event", String::new()),
        ["clk", "event"] => known("DeviceEvent", String::new()),
        ["queue"] => known("Queue", String::new()),
        ["reserve", "id"] => known("ReserveId", String::new()),
        ["intel", "sub", "group", "avc", ..] => {
            let capitalised = words[3..].iter().filter_map(|word| word.split_at_checked(1));
            let name: String =
                capitalised.map(|(first, rest)| first.to_uppercase() + rest).collect();
            plain_name(&name)
                .map_or(Handle::Unknown, |name| known(&format!("{name}INTEL"), String::new()))
        }
        _ => return None,
    })
}

/// `Image._float_1_0_0_0_0_0_0`: a name, and after `._` a type and numbers.
fn of_spirv(name: &str) -> Option<Handle> {
    let (name, operands) = name.split_once("._").unwrap_or((name, ""));
    let parameter = |(index, operand): (usize, &str)| {
        let number = operand.parse::<u32>().ok().map(|number| number.to_string());
        Some(format!(
            ", {}",
            number.or_else(|| Some(element(operand).filter(|_| index == 0)?.to_owned()))?
        ))
    };
    let parameters = operands.split_terminator('_').enumerate().map(parameter);
    Some(known(plain_name(name)?, parameters.collect::<Option<_>>()?))
}

fn plain_name(name: &str) -> Option<&str> {
    Some(name)
        .filter(|name| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

fn element(name: &str) -> Option<&'static str> {
    Some(match name {
        "void" => "void",
        "half" => "half",
        "float" => "float",
        "double" => "double",
        "char" | "uchar" => "i8",
        "short" | "ushort" => "i16",
        "int" | "uint" => "i32",
        "long" | "ulong" => "i64",
        _ => return None,
    })
}
