declare void @shares() "aarch64_inout_za"
declare void @keeps() "aarch64_preserves_za"
declare void @makes() "aarch64_new_za"
declare void @spares()
declare void @flushes(ptr) "denormal-fp-math-f32"="preserve-sign,preserve-sign"
