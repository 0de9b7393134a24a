declare void @outside()
@offered = alias void ()* @outside
