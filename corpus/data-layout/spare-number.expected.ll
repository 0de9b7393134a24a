target datalayout = "e-S128-n8:16"
