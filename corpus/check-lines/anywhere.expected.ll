; The script follows. RUN: opt -S %s | FileCheck %s --check-prefixes=CHECK,ALSO
; RUN: opt -S %s | FileCheck %s --check-prefix=OWN --comment-prefixes=OFF,RUN
; The slot is read first. CHECK: [[OldPtr:%.*]] = load ptr, ptr %slot
;;ALSO-NEXT:ret ptr [[OldPtr]]
; COM: CHECK: ret i8* null
; OFF: OWN: ret i8* null
; OWN: @text = constant
@text = constant [14 x i8] c"; Tag: i8* %p\00"

define ptr @first(ptr %slot) {
  %p = load ptr, ptr %slot
  ret ptr %p
}
