declare void @shares() "aarch64_pstate_za_shared"
declare void @keeps() "aarch64_pstate_za_preserved" "aarch64_pstate_za_shared"
declare void @makes() "aarch64_pstate_za_new"
declare void @spares() #0
declare void @flushes(i8*) "nvptx-f32ftz"="true"
attributes #0 = { "aarch64_pstate_za_preserved" }
