import { useWide } from '../ui/use-wide';

/** The word that asks for charts to suit the window. */
export const useChartWord = (): string => (useWide(720) ? 'narrow=no' : 'narrow=yes');
