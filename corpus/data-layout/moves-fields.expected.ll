target datalayout = "e-i8:8:32-f80:128"
