target datalayout = "e-f80:128:128-n32:64"
