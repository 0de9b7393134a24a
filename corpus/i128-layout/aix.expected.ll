target datalayout = "E-m:a-p:32:32-i64:64-n32"
target triple = "powerpc-ibm-aix7.2.0.0"
%shrinks = type { double, i32, [4 x i8] }
@g = global %shrinks { double 1.0, i32 2, [4 x i8] zeroinitializer }
declare void @take(ptr byval(%shrinks))
