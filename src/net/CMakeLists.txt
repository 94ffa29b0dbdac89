oncebook_layer(net oncebook_core Qt6::Network)
