target datalayout = "e-f80:128:128:n8:16-n:32:64"
