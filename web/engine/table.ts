// shapes.hpp writes this.
export interface Table {
  alignment: string;
  rows: string[][];
  marked: number[][];
  has_header: boolean;
}
