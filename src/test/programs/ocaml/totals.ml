let total = List.fold_left (fun sum word -> sum + int_of_string word) 0
