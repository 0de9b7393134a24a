//! What became of the passes and options that `opt` and its kin have lost.

/// No name was changed more often. Two names may also stand for each other, in different releases.
pub(crate) const MOST_RENAMINGS: usize = 4;

/// What to write for a name that a release lacks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fate {
    /// Another spelling of the same thing. Commas part several passes.
    Renamed(&'static str),
    /// Another pass took over its work, and may not do just the same.
    Succeeded(&'static str),
    /// Nothing: it is always on now, or runs whenever it is needed.
    Needless,
    Removed,
}

pub(crate) fn of_pass(name: &str) -> Option<Fate> {
    fate(name, RENAMED_PASSES, NEEDLESS_PASSES, REMOVED_PASSES)
        .or_else(|| paired(name, SUCCEEDED_PASSES).map(Fate::Succeeded))
}

/// The other name of a pass of `llc`.
pub(crate) fn of_machine_pass(name: &str) -> Option<&'static str> {
    paired(name, RENAMED_MACHINE_PASSES).or_else(|| paired(name, RENAMED_PASSES))
}

pub(crate) fn of_option(name: &str) -> Option<Fate> {
    if name.starts_with("bb-vectorize-") {
        return Some(Fate::Needless);
    }
    fate(name, RENAMED_OPTIONS, NEEDLESS_OPTIONS, REMOVED_OPTIONS)
}

/// What says the same as a switch that has gone, when it is on and when it is off.
pub(crate) fn of_switch(name: &str) -> Option<(&'static str, &'static str)> {
    paired(name, SWITCHES)?.split_once(' ')
}

/// The pass that prints what `-analyze` printed of an analysis, where it is not `print<name>`.
pub(crate) fn printer(analysis: &str) -> Option<&'static str> {
    paired(analysis, PRINTERS)
}

/// The pass and its parameter, or the printer to run after it, that took the place of an option.
pub(crate) fn parameter_for(option: &str) -> Option<(&'static str, &'static str)> {
    paired(option, PARAMETERS)?.split_once(' ')
}

fn fate(name: &str, renamed: Pairs, needless: &str, removed: &str) -> Option<Fate> {
    let is_among = |names: &str| names.split(' ').any(|listed| listed == name);
    (paired(name, renamed).map(Fate::Renamed))
        .or_else(|| is_among(needless).then_some(Fate::Needless))
        .or_else(|| is_among(removed).then_some(Fate::Removed))
}

fn paired(name: &str, pairs: Pairs) -> Option<&'static str> {
    pairs.iter().find(|(old, _)| *old == name).map(|&(_, new)| new)
}

type Pairs = &'static [(&'static str, &'static str)];

const RENAMED_PASSES: Pairs = &[
    ("asan", "asan-module"),
    ("asan-function-pipeline", "asan"),
    ("asan-module", "asan"),
    ("asan-pipeline", "asan"),
    ("atomic-ll-sc", "atomic-expand"),
    ("barrier", "no-op-module"),
    ("basicaa", "basic-aa"),
    ("callbrprepare", "callbr-prepare"),
    ("cfl-aa", "cfl-steens-aa"),
    ("check-debugify-function", "check-debugify"),
    ("debugify-function", "debugify"),
    ("divergence", "uniformity"),
    ("dot-postdom", "dot-post-dom"),
    ("dot-postdom-only", "dot-post-dom-only"),
    ("dwarfehprepare", "dwarf-eh-prepare"),
    ("early-cse-memssa", "early-cse<memssa>"),
    ("expand-fp", "expand-ir-insts"),
    ("expand-large-div-rem", "expand-ir-insts"),
    ("expand-large-fp-convert", "expand-fp"),
    ("expandmemcmp", "expand-memcmp"),
    ("expandvp", "pre-isel-intrinsic-lowering"),
    ("flattencfg", "flatten-cfg"),
    ("function-specialization", "ipsccp<func-spec>"),
    ("functionattrs", "function-attrs"),
    ("globalsmodref-aa", "globals-aa"),
    ("hwasan-function-pipeline", "hwasan"),
    ("ir-similarity-identifier", "ir-similarity"),
    ("kasan", "asan<kernel>"),
    ("kasan-module", "asan<kernel>"),
    ("khwasan", "hwasan<kernel>"),
    ("kmsan", "msan<kernel>"),
    ("legacy-divergence-analysis", "uniformity"),
    ("loop-accesses", "access-info"),
    ("loop-extract-single", "loop-extract<single>"),
    ("loop-guard-widening", "loop-mssa(guard-widening)"),
    ("loopsimplify", "loop-simplify"),
    ("lower-amx-intrinsics", "x86-lower-amx-intrinsics"),
    ("lower-amx-type", "x86-lower-amx-type"),
    ("lower-matrix-intrinsics-minimal", "lower-matrix-intrinsics<minimal>"),
    ("loweratomic", "lower-atomic"),
    ("lowerbitsets", "lowertypetests"),
    ("lowerinvoke", "lower-invoke"),
    ("lowerswitch", "lower-switch"),
    ("name-anon-functions", "name-anon-globals"),
    ("objc-arc-opts", "objc-arc"),
    ("opt-remark-emitter", "opt-remark-emit"),
    ("post-inline-ee-instrument", "ee-instrument<post-inline>"),
    ("print-access-info", "print<access-info>"),
    ("print-cg", "print-callgraph"),
    ("print-dom-info", "print<domtree>"),
    ("print-function", "function(print)"),
    ("print-lazy-value-info", "print<lazy-value-info>"),
    ("print-memoryssa", "print<memoryssa>"),
    ("print-module", "print"),
    ("print<divergence>", "print<uniformity>"),
    ("print<ivusers>", "print<iv-users>"),
    ("rotate", "loop-rotate"),
    ("rpo-functionattrs", "rpo-function-attrs"),
    ("sancov", "sancov-module"),
    ("scoped-noalias", "scoped-noalias-aa"),
    ("simplify-cfg", "simplifycfg"),
    ("sjljehprepare", "sjlj-eh-prepare"),
    ("std-compile-opts", "default<O3>"),
    ("std-link-opts", "lto<O3>"),
    ("strength-reduce", "loop-reduce"),
    ("targetir", "target-ir"),
    ("targetlibinfo", "target-lib-info"),
    ("trigger-crash", "trigger-crash-module"),
    ("type-based-aa", "tbaa"),
    ("type-promotion", "typepromotion"),
    ("unroll", "loop-unroll"),
    ("unroll-and-jam", "loop-unroll-and-jam"),
    ("unroll-full", "loop-unroll-full"),
    ("unswitch", "simple-loop-unswitch"),
    ("verify-safepoint-ir", "verify<safepoint-ir>"),
    ("view-postdom", "view-post-dom"),
    ("view-postdom-only", "view-post-dom-only"),
    ("wasm-lower-global-dtors", "lower-global-dtors"),
    ("wasmehprepare", "wasm-eh-prepare"),
    ("winehprepare", "win-eh-prepare"),
];

const RENAMED_MACHINE_PASSES: Pairs = &[
    ("aarch64-kcfi", "kcfi"),
    ("bool-ret-to-int", "ppc-bool-ret-to-int"),
    ("expand-isel-pseudos", "finalize-isel"),
    ("falkor-hwpf-fix", "aarch64-falkor-hwpf-fix"),
    ("falkor-hwpf-fix-late", "aarch64-falkor-hwpf-fix-late"),
    ("lowertilecopy", "x86-lower-tile-copy"),
    ("mve-gather-scatter-lowering", "arm-mve-gather-scatter-lowering"),
    ("reaching-deps-analysis", "reaching-defs-analysis"),
    ("riscv-expand-pseudolisimm32", "riscv-post-ra-expand-pseudo"),
    ("riscv-fold-masks", "riscv-vector-peephole"),
    ("riscv-indrect-branch-tracking", "riscv-indirect-branch-tracking"),
    ("riscv-init-undef", "init-undef"),
    ("riscv-sextw-removal", "riscv-opt-w-instrs"),
    ("simple-register-coalescing", "register-coalescer"),
    ("stack-tagging", "aarch64-stack-tagging"),
    ("t2-reduce-size", "thumb2-reduce-size"),
    ("tileconfig", "x86-tile-config"),
    ("x86-avoid-SFB", "x86-avoid-sfb"),
    ("x86-codegen", "x86-fp-stackifier"),
    ("x86-evex-to-vex-compress", "x86-compress-evex"),
    ("x86-fixup-LEAs", "x86-fixup-leas"),
    ("x86-kcfi", "kcfi"),
    ("x86-optimize-LEAs", "x86-optimize-leas"),
    ("x86-pseudo", "x86-expand-pseudo"),
];

const SUCCEEDED_PASSES: Pairs = &[
    ("amdgpu-annotate-kernel-features", "amdgpu-attributor"),
    ("bb-vectorize", "slp-vectorizer"),
    ("condprop", "jump-threading"),
    ("constprop", "instsimplify"),
    ("deadretelim", "deadargelim"),
    ("die", "dce"),
    ("gcse", "gvn"),
    ("gvnpre", "gvn"),
    ("ipconstprop", "ipsccp"),
    ("lda", "da"),
    ("load-combine", "aggressive-instcombine"),
    ("load-vn", "gvn"),
    ("loop-index-split", "loop-bound-split"),
    ("loop-unswitch", "simple-loop-unswitch<nontrivial>"),
    ("predsimplify", "correlated-propagation"),
    ("prune-eh", "function-attrs,simplifycfg"),
    ("scalarrepl", "sroa"),
    ("scalarrepl-ssa", "sroa"),
    ("simplify-libcalls", "instcombine"),
    ("simplify-libcalls-halfpowr", "instcombine"),
    ("tailduplicate", "jump-threading"),
];

const NEEDLESS_PASSES: &str = "amdgpu-aa-wrapper asan-globals-md assumption-cache-tracker basiccg \
    basictti datalayout external-aa lazy-block-freq lazy-branch-prob lcssa-verification \
    lowerallocs msan-module no-aa notti preverify profile-summary-info raiseallocs targetdata \
    targetpassconfig tti";

/// Those that went before 14. The table knows the later ones.
const REMOVED_PASSES: &str = "abcd anders-aa block-placement count-aa deadtypeelim debug-aa \
    debug-ir indmemrem insert-block-profiling insert-edge-profiling insert-function-profiling \
    insert-optimal-edge-profiling insert-path-profiling libcall-aa lowersetjmp \
    partialspecialization profile-estimator profile-loader profile-verifier spec-phis split-geps \
    sretpromotion ssi ssi-everything steens-aa";

const PRINTERS: Pairs = &[
    ("basiccg", "print-callgraph"),
    ("delinearize", "print<delinearization>"),
    ("ir-similarity", "print-ir-similarity"),
    ("lazy-block-freq", "print<block-freq>"),
    ("lazy-branch-prob", "print<branch-prob>"),
    ("stack-safety", "print-stack-safety"),
];

const RENAMED_OPTIONS: Pairs = &[
    ("amdgpu-mem-intrinsic-expand-size", "mem-intrinsic-expand-size"),
    ("arm-enable-subreg-liveness", "enable-subreg-liveness"),
    ("default-data-layout", "data-layout"),
    ("disable-basicaa", "disable-basic-aa"),
    ("disassemble-functions", "disassemble-symbols"),
    ("dyld_info", "dyld-info"),
    ("force-function-specialization", "force-specialization"),
    ("force-vector-unroll", "force-vector-interleave"),
    ("func-specialization-max-clones", "funcspec-max-clones"),
    ("func-specialization-max-iters", "funcspec-max-iters"),
    ("func-specialization-on-address", "funcspec-on-address"),
    ("func-specialization-size-threshold", "funcspec-min-function-size"),
    ("function-specialization-for-literal-constant", "funcspec-for-literal-constant"),
    ("hexagon-subreg-liveness", "enable-subreg-liveness"),
    ("loop-unswitch-memoryssa-threshold", "simple-loop-unswitch-memoryssa-threshold"),
    ("loop-unswitch-threshold", "unswitch-threshold"),
    ("mergefunc-sanity", "mergefunc-verify"),
    ("new-pm-debug-info-for-profiling", "debug-info-for-profiling"),
    ("new-pm-pseudo-probe-for-profiling", "pseudo-probe-for-profiling"),
    ("no-pgo-warn-mismatch-comdat", "no-pgo-warn-mismatch-comdat-weak"),
    ("ppc-track-subreg-liveness", "enable-subreg-liveness"),
    ("pragma-vectorize-memory-check-threshold", "vectorize-memory-check-threshold"),
    ("relax-elf-relocations", "x86-relax-relocations"),
    ("relax-relocations", "x86-relax-relocations"),
    ("riscv-enable-subreg-liveness", "enable-subreg-liveness"),
    ("verify-cfg-preserved", "verify-analysis-invalidation"),
];

const SWITCHES: Pairs = &[
    ("disable-fp-elim", "frame-pointer=all frame-pointer=none"),
    ("disable-loop-vectorization", "vectorize-loops=false vectorize-loops"),
    ("disable-mve-tail-predication", "tail-predication=disabled tail-predication=enabled"),
    ("disable-slp-vectorization", "vectorize-slp=false vectorize-slp"),
    ("misched-bottomup", "misched-prera-direction=bottomup misched-prera-direction=bidirectional"),
    ("misched-topdown", "misched-prera-direction=topdown misched-prera-direction=bidirectional"),
    ("no-xray-index", "xray-function-index=false xray-function-index"),
    (
        "type-based-intrinsic-cost",
        "intrinsic-cost-strategy=type-based-intrinsic-cost intrinsic-cost-strategy=instruction-cost",
    ),
];

/// Switches for what is now always on, limits and checks that are gone, and the settings of succeeded passes.
const NEEDLESS_OPTIONS: &str = "asan-check-lifetime attributor-disable \
    attributor-max-iterations-verify branch-on-poison-as-ub \
    canonicalize-icmp-predicates-to-unsigned disable-inlined-alloca-merging disable-iv-rewrite \
    enable-coroutines enable-function-specialization enable-infer-alignment-pass \
    enable-mssa-in-legacy-loop-sink enable-mssa-in-loop-sink enable-mssa-loop-dependency \
    enable-no-rerun-simplification-pipeline enable-non-lto-gmr enable-npm-O3-nontrivial-unswitch \
    enable-simple-loop-unswitch experimental-debuginfo-iterators force-opaque-pointers \
    force-ssa-updater instcombine-infinite-loop-threshold jump-threading-freeze-select-cond \
    load-bitcode-into-experimental-debuginfo-iterators loop-unswitch-with-block-frequency \
    preserve-input-debuginfo-format rs4gc-use-deopt-bundles taildup-threshold \
    try-experimental-debuginfo-iterators use-gpu-divergence-analysis use-new-pm verify-indvars \
    verify-scev-maps vplan-verify-hcfg write-experimental-debuginfo \
    write-experimental-debuginfo-iterators-to-bitcode";

/// Those that went before 14.
const REMOVED_OPTIONS: &str = "disable-inlining disable-opt";

const PARAMETERS: Pairs = &[
    ("force-hardware-loop-guard", "hardware-loops force-hardware-loop-guard"),
    ("force-hardware-loop-phi", "hardware-loops force-hardware-loop-phi"),
    ("force-hardware-loops", "hardware-loops force-hardware-loops"),
    ("force-nested-hardware-loop", "hardware-loops force-nested-hardware-loop"),
    ("hardware-loop-counter-bitwidth", "hardware-loops hardware-loop-counter-bitwidth="),
    ("hardware-loop-decrement", "hardware-loops hardware-loop-decrement="),
    ("instcombine-max-iterations", "instcombine max-iterations="),
    ("lint-abort-on-error", "lint abort-on-error"),
    ("print-lvi-after-jump-threading", "jump-threading print<lazy-value-info>"),
    ("reuse-storage-in-coroutine-frame", "coro-split reuse-storage"),
    ("scalarize-load-store", "scalarizer load-store"),
    ("scalarize-min-bits", "scalarizer min-bits="),
    ("scalarize-variable-insert-extract", "scalarizer variable-insert-extract"),
];
