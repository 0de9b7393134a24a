declare i64 @strlen(ptr nocapture readonly)
