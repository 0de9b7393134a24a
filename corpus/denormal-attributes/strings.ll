declare void @f() "denormal-fp-math"="preserve-sign,ieee"
