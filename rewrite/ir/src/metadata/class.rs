use llup_syntax::{Name, ast};

macro_rules! classes {
    ($($class:ident)*) => {
        /// What kind of metadata node something is, by LLVM's names.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum MetadataClass {
            /// `!{…}`
            Tuple,
            $(#[doc = concat!("`!", stringify!($class), "(…)`")] $class,)*
            /// A name that no release has, or a hole.
            Unknown,
        }

        impl MetadataClass {
            /// The class that a token such as `!DIFile` names.
            pub fn named(token: &str) -> MetadataClass {
                match Name::parse(token).as_str() {
                    $(Some(stringify!($class)) => MetadataClass::$class,)*
                    _ => MetadataClass::Unknown,
                }
            }
        }
    };
}

classes! {
    DIArgList DIAssignID DIBasicType DICommonBlock DICompileUnit
    DICompositeType DIDerivedType DIEnumerator DIExpression DIFile
    DIFixedPointType DIGenericSubrange DIGlobalVariable DIGlobalVariableExpression DIImportedEntity
    DILabel DILexicalBlock DILexicalBlockFile DILocalVariable DILocation
    DIMacro DIMacroFile DIModule DINamespace DIObjCProperty
    DIStringType DISubprogram DISubrange DISubrangeType DISubroutineType
    DITemplateTypeParameter DITemplateValueParameter GenericDINode MDLocation
}

impl MetadataClass {
    /// The class of a node like `!DIFile(…)`.
    pub fn of(node: ast::MetadataNode<'_>) -> MetadataClass {
        node.name().map_or(MetadataClass::Unknown, |name| MetadataClass::named(name.text()))
    }

    /// Whether it is a function or a block in one.
    pub fn is_local_scope(self) -> bool {
        use MetadataClass::*;
        matches!(self, DISubprogram | DILexicalBlock | DILexicalBlockFile)
    }
}
