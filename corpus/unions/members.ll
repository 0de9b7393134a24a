%cell = type union { [6 x i8], i32 }
%tagged = type { i8, %cell }
@zero = global %tagged zeroinitializer
@four = global %cell { i32 4 }
@last = global i8* getelementptr (%tagged* @zero, i32 0, i32 1, i32 0, i32 5)

define i32 @f(%tagged* %t, i32 %i) {
  %byte = getelementptr inbounds %tagged* %t, i32 0, i32 1, i32 0, i32 %i
  %tag = getelementptr %tagged* %t, i32 0, i32 0
  %whole = load %cell* @four
  %word = extractvalue %cell %whole, 1
  ret i32 %word
}
