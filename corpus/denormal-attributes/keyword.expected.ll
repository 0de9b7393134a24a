declare void @all() "denormal-fp-math"="preserve-sign,preserve-sign"
declare void @float() "denormal-fp-math-f32"="positive-zero,ieee"
declare void @both() "denormal-fp-math"="dynamic,dynamic" "denormal-fp-math-f32"="ieee,ieee"
