### Why a picture was not read.

picture-too-large = This picture has more than { $megapixels } megapixels. Crop it or make it smaller.
picture-no-grid = No 9×9 sudoku was found in this picture. The whole grid must show, and other sizes are not read.
picture-other-size = The grid in this picture is larger than 9×9. Only 9×9 sudoku is read.
# The three names in braces are a program's, and stay as they are.
picture-bad-pixels = A picture is { "{ data, width, height }" }, with four bytes, RGBA, for each pixel.
picture-bad-corners = The four corners must go round the grid in order, without crossing.
picture-bad-side = The side must be a whole number from 1 to { $longest }.
picture-crashed = The picture could not be read: { $reason }
