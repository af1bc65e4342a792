// What a class is called.
export { className } from '../../classes/naming';
