export { BoardView, type BoardViewProps, type CellMark } from './board-view';
