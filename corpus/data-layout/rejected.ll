target datalayout = "e-p:32--i1:1:1-i16:0:16-i64:64:32-a1:0:64-S0-"
