import { Piscina } from 'piscina';
import { painter } from './painter.ts';

export default painter(Piscina.workerData);
