; The script follows. RUN: opt -S %s | FileCheck %s --check-prefixes=CHECK,ALSO
; RUN: opt -S %s | FileCheck %s --check-prefix=OWN --comment-prefixes=OFF,RUN
; The slot is read first. CHECK: [[OldPtr:%.*]] = load i8*, i8** %slot
;;ALSO-NEXT:ret i8* [[OldPtr]]
; COM: CHECK: ret i8* null
; OFF: OWN: ret i8* null
; OWN: @text = constant
@text = constant [14 x i8] c"; Tag: i8* %p\00"

define i8* @first(i8** %slot) {
  %p = load i8*, i8** %slot
  ret i8* %p
}
