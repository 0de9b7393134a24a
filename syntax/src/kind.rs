//! The kinds of all tokens and nodes, declared once.

macro_rules! kinds {
    (
        punctuation { $($mark:ident $mark_text:literal,)* }
        tokens { $($token:ident $token_doc:literal,)* }
        keywords { $($(#[$word_meta:meta])* $word_class:ident { $($word:ident $word_text:literal,)* })* }
        nodes { $($(#[$node_meta:meta])* $node_class:ident { $($node:ident $node_doc:literal,)* })* }
    ) => {
        /// The kind of a token or a node.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        #[repr(u16)]
        #[non_exhaustive]
        pub enum SyntaxKind {
            $(#[doc = concat!("`` ", $mark_text, " ``")] $mark,)*
            $(#[doc = $token_doc] $token,)*
            $($(#[doc = concat!("`", $word_text, "`")] $word,)*)*
            $($(#[doc = $node_doc] $node,)*)*
        }

        use SyntaxKind::*;

        impl SyntaxKind {
            /// Every kind, in the order of their numbers.
            pub const ALL: &[SyntaxKind] = &[$($mark,)* $($token,)* $($($word,)*)* $($($node,)*)*];

            pub(crate) const KEYWORDS: &[SyntaxKind] = &[$($($word,)*)*];

            /// The one spelling of a keyword or a punctuation mark.
            pub const fn text(self) -> Option<&'static str> {
                match self {
                    $($mark => Some($mark_text),)*
                    $($($word => Some($word_text),)*)*
                    _ => None,
                }
            }

            #[inline]
            pub(crate) const fn has_one_spelling(self) -> bool {
                matches!(self, $($mark)|*) || self.is_keyword()
            }

            /// Whether this token is a keyword.
            #[inline]
            pub const fn is_keyword(self) -> bool {
                $(self.$word_class())||*
            }

            $($(#[$word_meta])* #[inline] pub const fn $word_class(self) -> bool { matches!(self, $($word)|*) })*
            $($(#[$node_meta])* #[inline] pub const fn $node_class(self) -> bool { matches!(self, $($node)|*) })*
        }
    };
}

kinds! {
    punctuation {
        EQUALS "=", COMMA ",", STAR "*", L_PAREN "(", R_PAREN ")", L_BRACKET "[", R_BRACKET "]",
        L_BRACE "{", R_BRACE "}", L_ANGLE "<", R_ANGLE ">", BANG "!", PIPE "|", COLON ":",
        BACKSLASH "\\", ELLIPSIS "...",
    }
    tokens {
        WHITESPACE "Blanks, tabs and line ends.",
        COMMENT "`; …` up to the line end, or `/* … */`.",
        BYTE_ORDER_MARK "U+FEFF at the start of the text.",
        WORD "A word that is no keyword, such as `eq` or `DW_TAG_member`.",
        CONVENTION_NAME "`fastcc`, `spir_func`",
        INTEGER_TYPE "`i32`",
        BYTE_TYPE "`b8`, since 23.",
        INTEGER "`-1`, `u0xFF`",
        FLOAT "`1.5e3`, `0x3FF0000000000000`",
        FLOAT_BITS "`f0x3F800000`: the bits of a float in its own type, since 23.",
        HEX_FLOAT "`0x1.8p+3`, since 23.",
        SPECIAL_FLOAT "`+inf`, `-qnan`, `+snan(0x1)`, since 23.",
        STRING "`\"text\"`",
        LABEL "`entry:`, and the name of a field.",
        LOCAL_NAME "`%x`, `%0`, `%\"a b\"`",
        GLOBAL_NAME "`@x`",
        COMDAT_NAME "`$x`",
        METADATA_ID "`!0`, with any trivia between the two.",
        METADATA_NAME "`!dbg`, `!DILocation`",
        GROUP_ID "`#0`",
        RECORD_NAME "`#dbg_value`, with any trivia after the `#`.",
        SUMMARY_ID "`^0`",
        HOLE "`{{regex}}` or `[[VARIABLE]]` in a FileCheck pattern.",
        UNKNOWN "Text that is no token.",
        EOF "The end of the text. It is in no tree.",
    }
    keywords {
        /// Whether this token is a floating-point type.
        is_float_type {
            HALF_KW "half", BFLOAT_KW "bfloat", FLOAT_KW "float", DOUBLE_KW "double",
            X86_FP80_KW "x86_fp80", FP128_KW "fp128", PPC_FP128_KW "ppc_fp128",
        }
        /// Whether this token is a type of one word other than a number or a pointer.
        is_plain_type {
            VOID_KW "void", LABEL_KW "label", METADATA_KW "metadata", TOKEN_KW "token",
            X86_AMX_KW "x86_amx",
        }
        /// Whether this token is a constant of one word.
        is_literal_word {
            TRUE_KW "true", FALSE_KW "false", NULL_KW "null", NONE_KW "none", UNDEF_KW "undef",
            POISON_KW "poison", ZEROINITIALIZER_KW "zeroinitializer",
        }
        /// Whether this token is a linkage.
        is_linkage {
            PRIVATE_KW "private", INTERNAL_KW "internal", EXTERNAL_KW "external",
            EXTERN_WEAK_KW "extern_weak", AVAILABLE_EXTERNALLY_KW "available_externally",
            LINKONCE_KW "linkonce", LINKONCE_ODR_KW "linkonce_odr", WEAK_KW "weak",
            WEAK_ODR_KW "weak_odr", COMMON_KW "common", APPENDING_KW "appending",
            LINKER_PRIVATE_KW "linker_private", LINKER_PRIVATE_WEAK_KW "linker_private_weak",
            LINKER_PRIVATE_WEAK_DEF_AUTO_KW "linker_private_weak_def_auto",
            LINKONCE_ODR_AUTO_HIDE_KW "linkonce_odr_auto_hide",
        }
        /// Whether this token is a visibility.
        is_visibility {
            DEFAULT_KW "default", HIDDEN_KW "hidden", PROTECTED_KW "protected",
        }
        /// Whether this token is another word that may stand before `global`.
        is_symbol_property {
            DLLIMPORT_KW "dllimport", DLLEXPORT_KW "dllexport", DSO_LOCAL_KW "dso_local",
            DSO_PREEMPTABLE_KW "dso_preemptable", THREAD_LOCAL_KW "thread_local",
            UNNAMED_ADDR_KW "unnamed_addr", LOCAL_UNNAMED_ADDR_KW "local_unnamed_addr",
            EXTERNALLY_INITIALIZED_KW "externally_initialized",
        }
        /// Whether this token is the opcode of a binary operation.
        is_binary_opcode {
            ADD_KW "add", SUB_KW "sub", MUL_KW "mul", UDIV_KW "udiv", SDIV_KW "sdiv",
            UREM_KW "urem", SREM_KW "srem", FADD_KW "fadd", FSUB_KW "fsub", FMUL_KW "fmul",
            FDIV_KW "fdiv", FREM_KW "frem", SHL_KW "shl", LSHR_KW "lshr", ASHR_KW "ashr",
            AND_KW "and", OR_KW "or", XOR_KW "xor",
        }
        /// Whether this token is the opcode of a cast.
        is_cast_opcode {
            TRUNC_KW "trunc", ZEXT_KW "zext", SEXT_KW "sext", FPTRUNC_KW "fptrunc",
            FPEXT_KW "fpext", FPTOUI_KW "fptoui", FPTOSI_KW "fptosi", UITOFP_KW "uitofp",
            SITOFP_KW "sitofp", PTRTOINT_KW "ptrtoint", PTRTOADDR_KW "ptrtoaddr",
            INTTOPTR_KW "inttoptr", BITCAST_KW "bitcast", ADDRSPACECAST_KW "addrspacecast",
        }
        /// Whether this token is the opcode of a comparison.
        is_compare_opcode {
            ICMP_KW "icmp", FCMP_KW "fcmp", VICMP_KW "vicmp", VFCMP_KW "vfcmp",
        }
        /// Whether this token is another opcode that constants have had too.
        is_other_pure_opcode {
            FNEG_KW "fneg", SELECT_KW "select", GETELEMENTPTR_KW "getelementptr",
            EXTRACTELEMENT_KW "extractelement", INSERTELEMENT_KW "insertelement",
            SHUFFLEVECTOR_KW "shufflevector", EXTRACTVALUE_KW "extractvalue",
            INSERTVALUE_KW "insertvalue",
        }
        /// Whether this token is an opcode that only instructions have.
        is_instruction_opcode {
            RET_KW "ret", BR_KW "br", SWITCH_KW "switch", INDIRECTBR_KW "indirectbr",
            INVOKE_KW "invoke", CALLBR_KW "callbr", RESUME_KW "resume", UNWIND_KW "unwind",
            UNREACHABLE_KW "unreachable", CATCHSWITCH_KW "catchswitch", CATCHRET_KW "catchret",
            CLEANUPRET_KW "cleanupret", FREEZE_KW "freeze", PHI_KW "phi", CALL_KW "call",
            ALLOCA_KW "alloca", MALLOC_KW "malloc", FREE_KW "free", LOAD_KW "load",
            STORE_KW "store", FENCE_KW "fence", CMPXCHG_KW "cmpxchg", ATOMICRMW_KW "atomicrmw",
            VA_ARG_KW "va_arg", GETRESULT_KW "getresult", LANDINGPAD_KW "landingpad",
            CATCHPAD_KW "catchpad", CLEANUPPAD_KW "cleanuppad",
        }
        /// Whether this token is a word that may stand before `call`.
        is_tail_marker {
            TAIL_KW "tail", MUSTTAIL_KW "musttail", NOTAIL_KW "notail",
        }
        /// Whether this token is a flag that follows an opcode.
        is_flag {
            NUW_KW "nuw", NSW_KW "nsw", NUSW_KW "nusw", EXACT_KW "exact", INBOUNDS_KW "inbounds",
            DISJOINT_KW "disjoint", NNEG_KW "nneg", SAMESIGN_KW "samesign", ATOMIC_KW "atomic",
            VOLATILE_KW "volatile", FAST_KW "fast", NNAN_KW "nnan", NINF_KW "ninf", NSZ_KW "nsz",
            ARCP_KW "arcp", CONTRACT_KW "contract", AFN_KW "afn", REASSOC_KW "reassoc",
            ELEMENTWISE_KW "elementwise",
        }
        /// Whether this token is an atomic ordering.
        is_ordering {
            UNORDERED_KW "unordered", MONOTONIC_KW "monotonic", ACQUIRE_KW "acquire",
            RELEASE_KW "release", ACQ_REL_KW "acq_rel", SEQ_CST_KW "seq_cst",
        }
        /// Whether this token is an attribute that takes a type.
        is_type_attribute {
            BYVAL_KW "byval", BYREF_KW "byref", SRET_KW "sret", INALLOCA_KW "inalloca",
            PREALLOCATED_KW "preallocated", ELEMENTTYPE_KW "elementtype",
        }
        /// Whether this token is any other attribute that llup knows.
        is_plain_attribute {
            ADDRESS_SAFETY_KW "address_safety", ALIGN_KW "align", ALIGNSTACK_KW "alignstack",
            ALLOCALIGN_KW "allocalign", ALLOCKIND_KW "allockind", ALLOCPTR_KW "allocptr",
            ALLOCSIZE_KW "allocsize", ALWAYSINLINE_KW "alwaysinline", ARGMEMONLY_KW "argmemonly",
            BUILTIN_KW "builtin", CAPTURES_KW "captures", COLD_KW "cold",
            CONVERGENT_KW "convergent", CORO_ELIDE_SAFE_KW "coro_elide_safe",
            CORO_ONLY_DESTROY_WHEN_COMPLETE_KW "coro_only_destroy_when_complete",
            DEAD_ON_RETURN_KW "dead_on_return", DEAD_ON_UNWIND_KW "dead_on_unwind",
            DENORMAL_FPENV_KW "denormal_fpenv", DEREFERENCEABLE_KW "dereferenceable",
            DEREFERENCEABLE_OR_NULL_KW "dereferenceable_or_null",
            DISABLE_SANITIZER_INSTRUMENTATION_KW "disable_sanitizer_instrumentation",
            FLATTEN_KW "flatten", FN_RET_THUNK_EXTERN_KW "fn_ret_thunk_extern", HOT_KW "hot",
            HOTPATCH_KW "hotpatch", HYBRID_PATCHABLE_KW "hybrid_patchable", IMMARG_KW "immarg",
            INACCESSIBLEMEM_OR_ARGMEMONLY_KW "inaccessiblemem_or_argmemonly",
            INACCESSIBLEMEMONLY_KW "inaccessiblememonly", INITIALIZES_KW "initializes",
            INLINEHINT_KW "inlinehint", INREG_KW "inreg", JUMPTABLE_KW "jumptable",
            MEMORY_KW "memory", MINSIZE_KW "minsize", MUSTPROGRESS_KW "mustprogress",
            NAKED_KW "naked", NEST_KW "nest", NOALIAS_KW "noalias", NOBUILTIN_KW "nobuiltin",
            NOCALLBACK_KW "nocallback", NOCAPTURE_KW "nocapture", NOCF_CHECK_KW "nocf_check",
            NOCREATEUNDEFORPOISON_KW "nocreateundeforpoison",
            NODIVERGENCESOURCE_KW "nodivergencesource", NODUPLICATE_KW "noduplicate",
            NOEXT_KW "noext", NOFPCLASS_KW "nofpclass", NOFREE_KW "nofree",
            NOIMPLICITFLOAT_KW "noimplicitfloat", NOINLINE_KW "noinline", NOIPA_KW "noipa",
            NOMERGE_KW "nomerge", NONLAZYBIND_KW "nonlazybind", NONNULL_KW "nonnull",
            NOOUTLINE_KW "nooutline", NOPROFILE_KW "noprofile", NORECURSE_KW "norecurse",
            NOREDZONE_KW "noredzone", NORETURN_KW "noreturn",
            NOSANITIZE_BOUNDS_KW "nosanitize_bounds", NOSANITIZE_COVERAGE_KW "nosanitize_coverage",
            NOSYNC_KW "nosync", NOUNDEF_KW "noundef", NOUNWIND_KW "nounwind",
            NULL_POINTER_IS_VALID_KW "null_pointer_is_valid", OPTDEBUG_KW "optdebug",
            OPTFORFUZZING_KW "optforfuzzing", OPTNONE_KW "optnone", OPTSIZE_KW "optsize",
            PRESPLITCOROUTINE_KW "presplitcoroutine", RANGE_KW "range", READNONE_KW "readnone",
            READONLY_KW "readonly", RETURNED_KW "returned", RETURNS_TWICE_KW "returns_twice",
            SAFESTACK_KW "safestack", SANITIZE_ADDRESS_KW "sanitize_address",
            SANITIZE_ALLOC_TOKEN_KW "sanitize_alloc_token",
            SANITIZE_HWADDRESS_KW "sanitize_hwaddress", SANITIZE_MEMORY_KW "sanitize_memory",
            SANITIZE_MEMTAG_KW "sanitize_memtag",
            SANITIZE_NUMERICAL_STABILITY_KW "sanitize_numerical_stability",
            SANITIZE_REALTIME_KW "sanitize_realtime",
            SANITIZE_REALTIME_BLOCKING_KW "sanitize_realtime_blocking",
            SANITIZE_THREAD_KW "sanitize_thread", SANITIZE_TYPE_KW "sanitize_type",
            SHADOWCALLSTACK_KW "shadowcallstack", SIGNEXT_KW "signext",
            SKIPPROFILE_KW "skipprofile", SPECULATABLE_KW "speculatable",
            SPECULATIVE_LOAD_HARDENING_KW "speculative_load_hardening", SSP_KW "ssp",
            SSPREQ_KW "sspreq", SSPSTRONG_KW "sspstrong", STRICTFP_KW "strictfp",
            SWIFTASYNC_KW "swiftasync", SWIFTERROR_KW "swifterror", SWIFTSELF_KW "swiftself",
            UWTABLE_KW "uwtable", VSCALE_RANGE_KW "vscale_range", WILLRETURN_KW "willreturn",
            WRITABLE_KW "writable", WRITEONLY_KW "writeonly", ZEROEXT_KW "zeroext",
        }
        /// Whether this token is a keyword of no other class.
        is_other_keyword {
            DEFINE_KW "define", DECLARE_KW "declare", GLOBAL_KW "global", CONSTANT_KW "constant",
            ALIAS_KW "alias", IFUNC_KW "ifunc", TYPE_KW "type", TARGET_KW "target",
            TRIPLE_KW "triple", DATALAYOUT_KW "datalayout", SOURCE_FILENAME_KW "source_filename",
            MODULE_KW "module", ASM_KW "asm", DEPLIBS_KW "deplibs", ATTRIBUTES_KW "attributes",
            COMDAT_KW "comdat", DISTINCT_KW "distinct", USELISTORDER_KW "uselistorder",
            USELISTORDER_BB_KW "uselistorder_bb", BEGIN_KW "begin", END_KW "end", PTR_KW "ptr",
            X86_MMX_KW "x86_mmx", OPAQUE_KW "opaque", UNION_KW "union", X_KW "x",
            VSCALE_KW "vscale", ADDRSPACE_KW "addrspace", TO_KW "to", SECTION_KW "section",
            PARTITION_KW "partition", CODE_MODEL_KW "code_model", GC_KW "gc", PREFIX_KW "prefix",
            PROLOGUE_KW "prologue", PERSONALITY_KW "personality", CC_KW "cc", C_KW "c",
            SPLAT_KW "splat", BLOCKADDRESS_KW "blockaddress",
            DSO_LOCAL_EQUIVALENT_KW "dso_local_equivalent", NO_CFI_KW "no_cfi",
            PTRAUTH_KW "ptrauth", INRANGE_KW "inrange", SIDEEFFECT_KW "sideeffect",
            INTELDIALECT_KW "inteldialect", SYNCSCOPE_KW "syncscope",
            SINGLETHREAD_KW "singlethread", CLEANUP_KW "cleanup", CATCH_KW "catch",
            FILTER_KW "filter", WITHIN_KW "within", FROM_KW "from", CALLER_KW "caller",
            PREFALIGN_KW "prefalign",
        }
    }
    nodes {
        /// Whether this node is a top-level item.
        is_item {
            TARGET_DEF "`target triple = \"…\"`, `target datalayout = \"…\"`",
            SOURCE_FILENAME "`source_filename = \"a.c\"`",
            MODULE_ASM "`module asm \"…\"`; since 23 with properties and several strings.",
            DEPLIBS "`deplibs = [\"m\"]`",
            TYPE_DEF "`%T = type { i32 }`",
            COMDAT_DEF "`$c = comdat any`",
            GLOBAL_VARIABLE "`@g = global i32 0`",
            ALIAS "`@a = alias i32, ptr @g`, and `ifunc`.",
            FUNCTION "A `declare` or a `define`.",
            ATTRIBUTE_GROUP "`attributes #0 = { nounwind }`",
            METADATA_DEF "`!0 = !{}`",
            NAMED_METADATA "`!llvm.ident = !{!0}`",
            USE_LIST_ORDER "`uselistorder ptr @g, { 1, 0 }`, also at the end of a body.",
            SUMMARY_ENTRY "`^0 = module: (…)`",
            FRAGMENT "Blocks with no function around them.",
            PATTERN "One FileCheck pattern.",
        }
        /// Whether this node is a type.
        is_type {
            PRIMITIVE_TYPE "`i32`, `b8`, `float`, `void`, `label`",
            MMX_TYPE "`x86_mmx`",
            OPAQUE_POINTER_TYPE "`ptr`, `ptr addrspace(1)`",
            POINTER_TYPE "`i8*`, `i8 addrspace(1)*`",
            ARRAY_TYPE "`[4 x i8]`",
            VECTOR_TYPE "`<4 x i8>`, `<vscale x 4 x i8>`",
            STRUCT_TYPE "`{ i8, i32 }`, `<{ i8, i32 }>`",
            UNION_TYPE "`union { i32, double }`",
            FUNCTION_TYPE "`i32 (ptr, ...)`",
            NAMED_TYPE "`%T`",
            UP_REFERENCE "`\\2`",
            OPAQUE_TYPE "`opaque`",
            TARGET_TYPE "`target(\"spirv.Image\", void, 1)`",
            HOLE_TYPE "A FileCheck hole where a type belongs.",
        }
        /// Whether this node is a value other than metadata.
        is_plain_value {
            LOCAL_REF "`%x`",
            GLOBAL_REF "`@g`",
            LITERAL "`1`, `1.0`, `null`, `c\"text\"`",
            AGGREGATE "`[i8 1]`, `{ i8 1 }`, `<{ i8 1 }>`, `<i8 1>`",
            SPLAT "`splat (i8 1)`",
            CONST_CAST "`bitcast (i8* @g to i32*)`",
            CONST_GEP "`getelementptr (i8, ptr @g, i64 1)`",
            CONST_EXPR "Any other constant expression: `add (i32 1, i32 2)`.",
            BLOCK_ADDRESS "`blockaddress(@f, %block)`",
            SYMBOL_WRAPPER "`dso_local_equivalent @f`, `no_cfi @f`",
            SIGNED_POINTER "`ptrauth (ptr @f, i32 0)`",
            INLINE_ASM "`asm sideeffect \"nop\", \"\"`",
            HOLE_VALUE "A FileCheck hole where a value belongs.",
        }
        /// Whether this node is metadata.
        is_metadata {
            METADATA_REF "`!0`",
            METADATA_STRING "`!\"text\"`",
            METADATA_TUPLE "`!{i32 1, !0}`",
            METADATA_NODE "`!DILocation(line: 1, scope: !0)`",
        }
        /// Whether this node is an instruction that ends its block.
        is_terminator {
            RET "`ret i32 0`",
            BR "`br i1 %c, label %a, label %b`",
            SWITCH "`switch i32 %x, label %a [ i32 0, label %b ]`",
            INDIRECT_BR "`indirectbr ptr %p, [label %a]`",
            INVOKE "`invoke void @f() to label %a unwind label %b`",
            CALL_BR "`callbr void asm \"\", \"!i\"() to label %a [label %b]`",
            RESUME "`resume { ptr, i32 } %e`",
            UNWIND "`unwind`",
            UNREACHABLE "`unreachable`",
            CATCH_SWITCH "`catchswitch within none [label %a] unwind to caller`",
            CATCH_RET "`catchret from %pad to label %a`",
            CLEANUP_RET "`cleanupret from %pad unwind to caller`",
        }
        /// Whether this node is an instruction that does not end its block.
        is_plain_instruction {
            UNARY "`fneg float %x`, `freeze i32 %x`",
            BINARY "`add nsw i32 %a, %b`",
            CAST "`zext i8 %x to i32`",
            COMPARE "`icmp eq i32 %a, %b`",
            SELECT "`select i1 %c, i32 %a, i32 %b`",
            PHI "`phi i32 [ 0, %a ], [ %x, %b ]`",
            CALL "`call i32 @f(i32 1)`",
            ALLOCA "`alloca i32, i32 4`",
            MALLOC "`malloc i32, i32 4`",
            FREE "`free i32* %p`",
            LOAD "`load i32, ptr %p`, `load i32* %p`",
            STORE "`store i32 0, ptr %p`",
            GEP "`getelementptr i32, ptr %p, i64 1`, `getelementptr i32* %p, i64 1`",
            FENCE "`fence seq_cst`",
            CMPXCHG "`cmpxchg ptr %p, i32 0, i32 1 seq_cst seq_cst`",
            ATOMIC_RMW "`atomicrmw add ptr %p, i32 1 seq_cst`",
            VA_ARG "`va_arg ptr %list, i32`",
            EXTRACT_ELEMENT "`extractelement <4 x i8> %v, i32 0`",
            INSERT_ELEMENT "`insertelement <4 x i8> %v, i8 1, i32 0`",
            SHUFFLE_VECTOR "`shufflevector <2 x i8> %a, <2 x i8> %b, <2 x i32> <i32 0, i32 2>`",
            EXTRACT_VALUE "`extractvalue { i8 } %s, 0`",
            INSERT_VALUE "`insertvalue { i8 } %s, i8 1, 0`",
            GET_RESULT "`getresult { i8, i8 } %s, 1`",
            LANDING_PAD "`landingpad { ptr, i32 } cleanup`",
            CATCH_PAD "`catchpad within %switch [ptr null]`",
            CLEANUP_PAD "`cleanuppad within none []`",
        }
        /// Whether this node is a node of no other class.
        is_part {
            SOURCE_FILE "The root of a whole text.",
            BODY "`{ … }` or `begin … end` of a function.",
            BLOCK "A label, if there is one, and the instructions up to a terminator.",
            DEBUG_RECORD "`#dbg_value(i32 %x, !1, !DIExpression(), !2)`",
            TYPED_VALUE "`i32 %x`; as an argument, `i32 signext %x`.",
            PARAM_LIST "`(i32 %x, ...)` of a function or a function type.",
            PARAM "`i32 signext %x`",
            ARG_LIST "`(i32 1)` of a call, and `[ptr null]` of a pad.",
            BUNDLE_LIST "`[ \"deopt\"(i32 1) ]`",
            BUNDLE "`\"deopt\"(i32 1)`",
            ATTRIBUTE "`nounwind`, `align 8`, `byval(%T)`, `\"key\"=\"value\"`, `#0`",
            CONVENTION "`fastcc`, `cc 10`",
            ADDRESS_SPACE "`addrspace(1)`",
            ALIGN "`, align 4` of an instruction or a variable, with its comma.",
            PROPERTY "`section \"s\"`, `comdat($c)`, `gc \"g\"`, `prefalign(16)`, `prefix i8 1`, `personality ptr @p`, with its comma if it has one.",
            ATTACHMENT "`!dbg !1`, with its comma if it has one.",
            SYNC_SCOPE "`syncscope(\"agent\")`, `singlethread`",
            IN_RANGE "`inrange(-16, 8)`, or the bare `inrange` before an index.",
            INCOMING "`[ 0, %entry ]` of a phi.",
            CASE "`i32 0, label %a` of a switch.",
            CLAUSE "`catch ptr null`, `filter [0 x ptr] zeroinitializer`",
            FIELD "`line: 1`",
            FIELD_ATOM "A number, string, word or `A | B` as the value of a field.",
            FIELD_GROUP "`(…)`, `[…]` or `{…}` among fields.",
            ERROR "Tokens that the grammar has no place for.",
        }
    }
}

impl SyntaxKind {
    /// Whether this token means nothing to the grammar.
    #[inline]
    pub const fn is_trivia(self) -> bool {
        matches!(self, WHITESPACE | COMMENT | BYTE_ORDER_MARK)
    }

    /// Whether this token is a floating-point number, in any spelling.
    pub const fn is_float_literal(self) -> bool {
        matches!(self, FLOAT | FLOAT_BITS | HEX_FLOAT | SPECIAL_FLOAT)
    }

    /// Whether this token is a word, keyword or not.
    pub const fn is_word(self) -> bool {
        matches!(self, WORD | CONVENTION_NAME) || self.is_keyword()
    }

    /// Whether this token is an opcode that has had a constant expression in some release.
    #[inline]
    pub const fn is_constant_opcode(self) -> bool {
        self.is_binary_opcode()
            || self.is_cast_opcode()
            || self.is_compare_opcode()
            || self.is_other_pure_opcode()
    }

    /// Whether this token is the opcode of an instruction.
    #[inline]
    pub const fn is_opcode(self) -> bool {
        self.is_constant_opcode() || self.is_instruction_opcode()
    }

    /// Whether this token is an attribute that llup knows.
    #[inline]
    pub const fn is_attribute(self) -> bool {
        self.is_type_attribute() || self.is_plain_attribute()
    }

    /// Whether this token may stand between the name of a global and `global` or `alias`.
    pub const fn is_modifier(self) -> bool {
        self.is_linkage() || self.is_visibility() || self.is_symbol_property()
    }

    /// Whether this node is an instruction. Debug records are none.
    #[inline]
    pub const fn is_instruction(self) -> bool {
        self.is_terminator() || self.is_plain_instruction()
    }

    /// Whether this node is a value, metadata included.
    #[inline]
    pub const fn is_value(self) -> bool {
        self.is_plain_value() || self.is_metadata()
    }
}

impl From<SyntaxKind> for rowan::SyntaxKind {
    #[inline]
    fn from(kind: SyntaxKind) -> rowan::SyntaxKind {
        rowan::SyntaxKind(kind as u16)
    }
}

impl From<rowan::SyntaxKind> for SyntaxKind {
    #[inline]
    fn from(raw: rowan::SyntaxKind) -> SyntaxKind {
        SyntaxKind::ALL.get(usize::from(raw.0)).copied().unwrap_or(ERROR)
    }
}
