%file = type opaque
%list = type { %list*, %item* }
%item = type { i32 }
%0 = type { i8 }
%1 = type { i16 }
%wrapper = type { i32 }
%inner = type { i64 }
%kept = type { %inner, %0* }
%never = type { %inner, %never* }

@g = global %kept zeroinitializer
@h = global %1 zeroinitializer

declare void @close(%file*, %list*)

define i32* @first(%wrapper* %file) {
  %p = getelementptr %wrapper* %file, i32 0, i32 0 ; <i32*> [#uses=1]
  ret i32* %p
}
