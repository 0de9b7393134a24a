target datalayout = "m:e-p:64:64:64:32-i8:8:32-a0:0:64-s0:64:64-f80:128:128-n8:16-ni:1-Fi8-S128"
