; Each of these finds what it forbids, before the upgrade and after it.
; RUN: opt -S %s | not FileCheck %s --check-prefix=WORD
; RUN: opt -S %s | not FileCheck %s --check-prefix=PLACE
; RUN: opt -S %s | not FileCheck %s --check-prefix=LIST
; RUN: opt -S %s | not FileCheck %s --check-prefix=PARAMETER
; RUN: opt -S %s | not FileCheck %s --check-prefix=END --implicit-check-not nocapture
; RUN: opt -S %s | not FileCheck %s --check-prefix=END -implicit-check-not="@f(i8*"
; RUN: opt -S %s | not FileCheck %s --check-prefix=TYPE -DPOINTER='i8*'
; RUN: opt -S %s | grep readonly
; WORD-NOT: readonly
; PLACE-NOT: attributes {{.*}}argmemonly
; LIST-NOT: nounwind readonly
; PARAMETER-NOT: nocapture readnone
; TYPE-NOT: @f([[POINTER]]
; END: attributes
declare void @f(i8* nocapture readnone) argmemonly nounwind readonly willreturn
