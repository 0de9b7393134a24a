target datalayout = "e-S128:1-n8:16"
