declare void @shares() "aarch64_pstate_za_shared"
