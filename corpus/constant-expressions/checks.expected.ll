; RUN: opt -S %s | FileCheck %s

@weak = extern_weak global i32

; CHECK: @mask = global i32 16
; CHECK: store ptr @weak, ptr [[SLOT:%.*]]
; CHECK: store ptr bitcast (ptr @weak to
; CHECK: landingpad { ptr, i32 }
; CHECK: ret i32 and (i32 ptrtoint (ptr @weak to i32), i32 1)
; CHECK: @low = global i32 and (i32 ptrtoint (ptr @weak to i32), i32 1)
