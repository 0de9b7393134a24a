; RUN: opt -S %s | FileCheck %s

@weak = extern_weak global i32

; CHECK: @mask = global i32 shl (i32 1, i32 4)
; CHECK: store i8* bitcast ({{.*}} @weak to i8*), i8** [[SLOT:%.*]]
; CHECK: store i8* bitcast (i32* @weak to
; CHECK: landingpad { i8*, i32 } personality i32 (...)* @handler
; CHECK: ret i32 and (i32 ptrtoint (i32* @weak to i32), i32 1)
; CHECK: @low = global i32 and (i32 ptrtoint (i32* @weak to i32), i32 1)
