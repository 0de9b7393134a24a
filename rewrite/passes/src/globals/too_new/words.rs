//! The words that came after LLVM 15, by the first release whose `llvm-as` takes them.

/// The release that brought an attribute, a convention, a flag, a metadata node or the like.
pub(super) fn of_word(word: &str) -> Option<u8> {
    Some(match word {
        "memory"
        | "skipprofile"
        | "uinc_wrap"
        | "udec_wrap"
        | "!DIAssignID"
        | "aarch64_sme_preservemost_from_x0"
        | "aarch64_sme_preservemost_from_x2" => 16,
        "nofpclass"
        | "amdgpu_cs_chain"
        | "amdgpu_cs_chain_preserve"
        | "Apple"
        | "DW_OP_LLVM_user" => 17,
        "code_model"
        | "coro_only_destroy_when_complete"
        | "dead_on_unwind"
        | "graalcc"
        | "m68k_rtdcc"
        | "optdebug"
        | "splat"
        | "writable"
        | "DW_CC_LLVM_M68kRTD" => 18,
        "aarch64_sme_preservemost_from_x1"
        | "hybrid_patchable"
        | "initializes"
        | "preserve_nonecc"
        | "ptrauth"
        | "range"
        | "riscv_vector_cc"
        | "sanitize_numerical_stability"
        | "DW_CC_LLVM_PreserveNone"
        | "DW_CC_LLVM_RISCVVectorCall"
        | "DW_CC_LLVM_SwiftTail"
        | "DW_OP_LLVM_extract_bits_sext"
        | "DW_OP_LLVM_extract_bits_zext"
        | "DW_TAG_LLVM_ptrauth_type" => 19,
        "coro_elide_safe"
        | "nodivergencesource"
        | "noext"
        | "sanitize_realtime"
        | "sanitize_realtime_blocking"
        | "sanitize_type"
        | "usub_cond"
        | "usub_sat" => 20,
        // LLVM 20 reads `captures`, but gives it no effect.
        "captures"
        | "dead_on_return"
        | "errnomem:"
        | "fmaximum"
        | "fminimum"
        | "riscv_vls_cc"
        | "!DIFixedPointType"
        | "!DISubrangeType"
        | "DW_CC_LLVM_DeviceKernel"
        | "DW_CC_LLVM_RISCVVLSCall"
        | "DW_OP_GNU_implicit_pointer" => 21,
        "amdgpu_gfx_whole_wave"
        | "cheriot_compartmentcallcc"
        | "cheriot_compartmentcalleecc"
        | "cheriot_librarycallcc"
        | "nocreateundeforpoison"
        | "ptrtoaddr"
        | "sanitize_alloc_token"
        | "target_mem0:"
        | "target_mem1:"
        | "DIFlagNameIsSimplified" => 22,
        "denormal_fpenv" | "flatten" | "fmaximumnum" | "fminimumnum" | "noipa" | "nooutline"
        | "prefalign" | "target_mem:" | "DW_LNAME_HIP" => 23,
        _ => return of_language(word.strip_prefix("DW_LANG_")?),
    })
}

fn of_language(language: &str) -> Option<u8> {
    Some(match language {
        "Ada2005" | "Ada2012" | "C17" | "C_plus_plus_17" | "C_plus_plus_20" | "Crystal"
        | "Fortran18" | "Kotlin" | "Zig" => 16,
        "Mojo" => 17,
        "Assembly" | "CPP_for_OpenCL" | "C_sharp" | "GLSL" | "GLSL_ES" | "HIP" | "HLSL"
        | "Hylo" | "Move" | "OpenCL_CPP" | "Ruby" | "SYCL" => 19,
        "Metal" => 20,
        _ => return None,
    })
}

/// The release that gave a field to a metadata node, or to a summary entry.
pub(super) fn of_field(node: &str, field: &str) -> Option<u8> {
    Some(match (node, field) {
        (_, "allocs" | "callsites") => 16,
        (_, "importType") => 19,
        ("!DIDerivedType", _) if field.starts_with("ptrAuth") => 19,
        (_, "num_extra_inhabitants") | ("!DICompositeType", "specification") => 20,
        (_, "atomGroup" | "atomRank" | "bitStride" | "enumKind" | "keyInstructions")
        | ("!DILabel", "column" | "coroSuspendIdx" | "isArtificial") => 21,
        (_, "dataSize" | "sourceLanguageName" | "sourceLanguageVersion") => 22,
        (_, "dialect" | "noRenameOnPromotion")
        | ("!DIBasicType" | "!DIFixedPointType", "scope" | "file" | "line") => 23,
        _ => return None,
    })
}
