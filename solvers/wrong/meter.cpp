#include "solvers/wrong/meter.hpp"

namespace swanlake::meter {

vector<string> rows_of(const Lake& lake) {
    vector<string> rows(lake.rows(), string(lake.cols()));
    for (int row = 0; string & text : rows) {
        for (int col = 0; char& cell : text) cell = lake.is_water({row, col++}) ? '.' : 'X';
        ++row;
    }
    for (const Cell swan : lake.swans()) rows[swan.row][swan.col] = 'L';
    return rows;
}

}  // namespace swanlake::meter
