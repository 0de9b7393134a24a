@g = global i32 0                                 ; [#uses=3 type=ptr]
@a = global [2 x ptr] [ptr @g, ptr @g]            ; [#uses=0 type=ptr]
@b = global [2 x ptr] [ptr @g, ptr @g]            ; [#uses=0 type=ptr]

; [#uses=0]
define ptr @f() {
  %x = load i32, ptr @g, align 4                  ; [#uses=0 type=i32]
  br label %next

next:                                             ; preds = %0
  ret ptr blockaddress(@f, %next)
}

!named = !{!0}
!0 = !{ptr @g}
