declare void @same() "denormal-fp-math"="preserve-sign" "denormal-fp-math-f32"="preserve-sign,preserve-sign"
declare void @float() #0
declare void @spread() "denormal-fp-math"="positive-zero,ieee" #0

attributes #0 = { nounwind "denormal-fp-math-f32"="dynamic,dynamic" }
