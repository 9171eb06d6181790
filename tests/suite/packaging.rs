//! What is pasted around a FEN.
