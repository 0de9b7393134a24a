target datalayout = "e-p:32:32-i1:8-i64:64-a:0:64"
