; Each of these finds what it forbids, before the upgrade and after it.
; RUN: opt -S %s | not FileCheck %s --check-prefix=WORD
; RUN: opt -S %s | not FileCheck %s --check-prefix=PLACE
; RUN: opt -S %s | not FileCheck %s --check-prefix=LIST
; RUN: opt -S %s | not FileCheck %s --check-prefix=PARAMETER
; RUN: opt -S %s | not FileCheck %s --check-prefix=END --implicit-check-not 'captures(none)'
; RUN: opt -S %s | not FileCheck %s --check-prefix=END -implicit-check-not="@f(ptr"
; RUN: opt -S %s | not FileCheck %s --check-prefix=TYPE -DPOINTER=ptr
; RUN: opt -S %s | grep '\(readonly\|memory(\([a-z]\+: \)\?read[,)]\)'
; WORD-NOT: {{(readonly|memory\(([a-z]+: )?read[,)])}}
; PLACE-NOT: attributes {{.*}}memory(argmem: {{[a-z]+}})
; LIST-NOT: nounwind {{(.* )?}}{{memory\(([a-z]+: )?read[,)]}}
; PARAMETER-NOT: readnone {{([^,]* )?}}captures(none)
; TYPE-NOT: @f([[POINTER]]
; END: attributes
declare void @f(ptr captures(none) readnone) nounwind memory(argmem: read) willreturn
